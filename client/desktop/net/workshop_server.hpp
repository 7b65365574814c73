#pragma once

#include <optional>
#include <string>
#include <thread>

#include "server/server.hpp"

namespace interlace {

/// Serves the page, on this computer alone, for a window that is in no room which does.
class WorkshopServer {
 public:
  /// Throws ListenError.
  explicit WorkshopServer(const ArchiveConfig& archive);
  WorkshopServer(const WorkshopServer&) = delete;
  WorkshopServer& operator=(const WorkshopServer&) = delete;
  ~WorkshopServer();

  const std::string& url() const { return url_; }

 private:
  std::optional<Server> server_;
  std::string url_;
  std::thread thread_;
};

}  // namespace interlace
