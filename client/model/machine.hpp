#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/model/background.hpp"
#include "client/model/link.hpp"
#include "client/model/replay_summary.hpp"

namespace interlace {

struct ClipOrder;

/// What the host of a game decides before opening it.
struct Hosting {
  std::string name;
  std::string password;
  bool host_only = false;
  bool any_port = false;  // will do, if the usual one is taken
};

/// A room in this window's own process. What it leaves open is as the command line says.
struct OwnRoom {
  std::optional<Hosting> hosting;  // without it nobody can join
  std::optional<Rules> rules;
  int replay_limit_mb = 0;
  bool allows_cup = true;  // an unfinished one, which would bring its own rules
  StageStars stars;        // earned at this window, perhaps as a guest
};

struct FoundServer {
  ServerInfo info;
  Address address;
  Duration ping{};
  Time heard;
};

/// Asks the LAN for servers, for as long as it lives.
class ServerSearch {
 public:
  ServerSearch() = default;
  ServerSearch(const ServerSearch&) = delete;
  ServerSearch& operator=(const ServerSearch&) = delete;
  virtual ~ServerSearch() = default;

  virtual std::vector<FoundServer> servers() const = 0;
};

/// Asks one server for its listed rooms, for as long as it lives.
class RoomSearch {
 public:
  RoomSearch() = default;
  RoomSearch(const RoomSearch&) = delete;
  RoomSearch& operator=(const RoomSearch&) = delete;
  virtual ~RoomSearch() = default;

  virtual std::vector<RoomEntry> rooms() const = 0;
};

/// What the screens need of the network, the data folder and other threads.
class Machine : public Background {
 public:
  /// As the command line has it.
  virtual Hosting usual_hosting() const = 0;
  /// Throws std::runtime_error, which says why the room cannot listen.
  virtual std::unique_ptr<Link> open_room(const OwnRoom& room, Hello hello) = 0;
  virtual std::unique_ptr<Link> join(const Address& address, Hello hello) = 0;

  virtual bool may_search() const = 0;
  virtual std::unique_ptr<ServerSearch> search() = 0;
  virtual std::unique_ptr<RoomSearch> search_rooms(const Address& server) = 0;

  /// As a room of this window's would show it, with these stars beside those of the data folder.
  virtual Campaign campaign(StageStars stars, bool all_open) = 0;
  /// Opens the workshop in a browser, and returns its URL. With no `page`, this window serves it to this
  /// computer alone. Throws std::runtime_error.
  virtual std::string open_workshop(const std::string& page) = 0;
  virtual StoredScores scores() = 0;
  /// Where the replay of a high score lies.
  virtual std::filesystem::path replay_file(const ScoreEntry& entry) const = 0;
  /// The newest first.
  virtual std::vector<ReplaySummary> replays() = 0;
  /// Checks a recording that a server has sent and adds it to those, in the background.
  virtual void keep_replay(std::shared_ptr<const std::string> text, int limit_mb) = 0;
  /// Why one was not kept, once.
  virtual std::optional<std::string> take_replay_failure() = 0;
  /// Slow, and for a job. Returns where the GIF went. Throws std::exception.
  virtual std::filesystem::path save_clip(ClipOrder& order) = 0;
};

}  // namespace interlace
