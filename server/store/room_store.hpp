#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <string>

#include "proto/files/evening_file.hpp"
#include "proto/wire/messages.hpp"
#include "server/store/saver.hpp"

namespace interlace {

/// Keeps each room that guests have opened in a file that is named by its code.
class RoomStore {
 public:
  /// `warn` is called on any thread.
  RoomStore(const std::filesystem::path& data_folder, ServerCommand command, std::function<void(Error)> warn);

  /// This server's, by their codes. The files of any server's stale rooms are removed.
  std::map<std::string, Evening> load() const;
  /// Before the first save.
  void note_port(int port) { port_ = port; }
  // These return at once, and keep trying.
  void save(const std::string& code, std::shared_ptr<const Evening> evening);
  void forget(const std::string& code);

 private:
  std::filesystem::path file_of(const std::string& code) const { return folder_ / (code + ".json"); }

  std::filesystem::path folder_;
  ServerCommand command_;
  int port_ = 0;
  Saver saver_;
};

}  // namespace interlace
