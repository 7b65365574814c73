#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "client/model/machine.hpp"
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

  StoredScores scores() override;
  std::filesystem::path replay_file(const ScoreEntry& entry) const override;
  std::vector<ReplaySummary> replays() override;

 private:
  ServerConfig server_;
  std::filesystem::path config_folder_;
  std::vector<std::string> names_;
};

}  // namespace interlace
