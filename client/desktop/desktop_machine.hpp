#pragma once

#include <filesystem>
#include <mutex>
#include <string>
#include <vector>

#include "client/desktop/net/workshop_server.hpp"
#include "client/model/machine.hpp"
#include "common/system/worker.hpp"
#include "server/server.hpp"

namespace interlace {

/// The real sockets, files and threads.
class DesktopMachine : public Machine {
 public:
  /// `names` are those of the command line.
  DesktopMachine(ServerConfig server, std::filesystem::path config_folder,
                 std::vector<std::string> names = {})
      : server_(std::move(server)), config_folder_(std::move(config_folder)), names_(std::move(names)) {}

  std::unique_ptr<Job> start(std::function<void()> work) override;

  Hosting usual_hosting() const override;
  std::unique_ptr<Link> open_room(const OwnRoom& room, Hello hello) override;
  std::unique_ptr<Link> join(const Address& address, Hello hello) override;

  bool may_search() const override { return server_.listen && server_.listen->discovery; }
  std::unique_ptr<ServerSearch> search() override;
  std::unique_ptr<RoomSearch> search_rooms(const Address& server) override;

  Campaign campaign(StageStars stars, bool all_open) override;
  std::string open_workshop(const std::string& page) override;
  StoredScores scores() override;
  std::filesystem::path replay_file(const ScoreEntry& entry) const override;
  std::vector<ReplaySummary> replays() override;
  void keep_replay(std::shared_ptr<const std::string> text, int limit_mb) override;
  std::optional<std::string> take_replay_failure() override;
  std::filesystem::path save_clip(ClipOrder& order) override;

  /// Makes a GIF. It takes fonts, which the rest of a machine is built without.
  std::function<std::string(ClipOrder&)> film;
  /// Shows a URL in the user's browser.
  std::function<void(const std::string&)> browse = [](const std::string&) {};

 private:
  ServerConfig server_;
  std::filesystem::path config_folder_;
  std::vector<std::string> names_;
  std::unique_ptr<WorkshopServer> workshop_;
  std::mutex failure_mutex_;
  std::optional<std::string> replay_failure_;
  Worker replay_keeper_{4};  // last, so that it ends before what it uses
};

}  // namespace interlace
