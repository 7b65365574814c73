#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "proto/wire/address.hpp"
#include "server/net/listen_config.hpp"
#include "server/room/room_config.hpp"
#include "server/store/archive.hpp"

namespace interlace {

struct ServerConfig {
  RoomConfig room;
  std::optional<ListenConfig> listen;  // without it no socket is opened
  ArchiveConfig archive;
  std::optional<Rules> asked_rules;  // by the command line, if the room begins with others
};

/// The event loop that owns the rooms, their listener and their files.
class Server {
 public:
  /// Throws ListenError.
  explicit Server(const ServerConfig& config);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  /// Returns once the recording is on the disk.
  ~Server();

  std::optional<Address> listening_on() const;
  /// What guests can type to get here, the likeliest first.
  std::vector<Address> join_addresses() const;
  /// Before `run`: the same for browsers. Later, `welcome` has them.
  std::vector<std::string> page_urls() const;

  /// Before `run`: connects the window that embeds the server. `deliver` is called on the loop's thread.
  void attach_owner(std::function<void(ServerMessage)> deliver);
  /// Before `run`.
  void stop_on_signals();
  /// Serves until stopped.
  void run();
  /// From the owner's thread, while a server with no listener runs: gives it one. Returns the page's URLs.
  /// Throws ListenError, and may then be tried again.
  std::vector<std::string> listen(const ListenConfig& config);

  // From any thread.
  void post_from_owner(ClientMessage message);
  void stop();

 private:
  class Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace interlace
