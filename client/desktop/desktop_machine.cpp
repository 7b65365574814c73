#include "client/desktop/desktop_machine.hpp"

#include <future>

#include "client/desktop/net/finder.hpp"
#include "client/desktop/net/local_link.hpp"
#include "client/desktop/net/remote_link.hpp"
#include "client/desktop/net/room_finder.hpp"
#include "client/desktop/replays/guest_replay.hpp"
#include "client/desktop/replays/replay_list.hpp"
#include "common/base/text.hpp"
#include "common/system/files.hpp"
#include "common/system/log.hpp"
#include "server/room/round/star_chart.hpp"
#include "server/store/replay_name.hpp"
#include "server/store/score_file.hpp"
#include "server/store/star_store.hpp"

namespace interlace {
namespace {

/// A screen shows no more, and the rest would only crowd the Wi-Fi.
constexpr int guest_updates_per_second = 60;

class ThreadJob final : public Job {
 public:
  explicit ThreadJob(std::function<void()> work) : future_(std::async(std::launch::async, std::move(work))) {}
  bool done() const override { return future_.wait_for(0s) == std::future_status::ready; }

 private:
  std::future<void> future_;
};

std::unique_ptr<LocalLink> open_server(ServerConfig config, const Hello& hello, bool any_port,
                                       const std::filesystem::path& slots, const Stay& stay) {
  try {
    return std::make_unique<LocalLink>(config, hello, slots, stay);
  } catch (const ListenError& error) {
    if (!any_port || !error.port_in_use()) throw;
  }
  // Guests find the port in their list, and the lobby shows it.
  config.listen->port = 0;
  return std::make_unique<LocalLink>(std::move(config), hello, slots, stay);
}

/// Names from the settings would not do: another window may have changed them since this one last ran.
Stay stay_of(std::string server, std::vector<std::string> command_line_names, const Hello& hello) {
  command_line_names.resize(hello.players.size());
  return {std::move(server), std::move(command_line_names)};
}

}  // namespace

std::unique_ptr<Job> DesktopMachine::start(std::function<void()> work) {
  return std::make_unique<ThreadJob>(std::move(work));
}

Hosting DesktopMachine::usual_hosting() const {
  return {server_.room.name, server_.room.password, server_.room.host_only};
}

std::unique_ptr<Link> DesktopMachine::open_room(const OwnRoom& room, Hello hello) {
  ServerConfig config = server_;
  config.archive.replay_limit_mb = room.replay_limit_mb;
  config.asked_rules = server_.room.rules;
  add_stars(config.room.stars, room.stars);
  if (room.rules) {
    config.room.rules = *room.rules;
    config.room.rules_chosen = true;
  }
  if (!room.allows_cup) {
    config.room.cup_rounds = 0;
    config.room.cup_mix = false;
  }
  if (room.hosting) {
    config.room.name = room.hosting->name;
    config.room.password = room.hosting->password;
    config.room.host_only = room.hosting->host_only;
  } else {
    config.listen.reset();
  }
  auto link = open_server(std::move(config), hello, room.hosting && room.hosting->any_port,
                          config_folder_ / "windows", stay_of("", names_, hello));
  if (server_.listen) link->later = *server_.listen;
  return link;
}

std::unique_ptr<Link> DesktopMachine::join(const Address& address, Hello hello) {
  hello.updates_per_second = guest_updates_per_second;
  WindowSlot slot{config_folder_ / "windows", stay_of(with_port(address), names_, hello), hello.players};
  return std::make_unique<RemoteLink>(address, std::move(hello), std::move(slot));
}

std::unique_ptr<ServerSearch> DesktopMachine::search() {
  return std::make_unique<Finder>();
}

std::unique_ptr<RoomSearch> DesktopMachine::search_rooms(const Address& server) {
  return room_finder(server);
}

Campaign DesktopMachine::campaign(StageStars stars, bool all_open) {
  add_stars(stars, StarStore{server_.archive.folder, [](const Error&) {}}.load());
  RoomOutput unused;
  return StarChart{std::move(stars), unused}.shown({}, all_open);
}

std::string DesktopMachine::open_workshop(const std::string& page) {
  // A guest's window has the page's address from a stranger, and must open nothing but a web page.
  const bool is_served = page.starts_with("http://") || page.starts_with("https://");
  if (!is_served && !workshop_) workshop_ = std::make_unique<WorkshopServer>(server_.archive);
  std::string url = (is_served ? page : workshop_->url()) + "workshop/";
  browse(url);
  return url;
}

StoredScores DesktopMachine::scores() {
  return load_scores(server_.archive.folder);
}

std::filesystem::path DesktopMachine::replay_file(const ScoreEntry& entry) const {
  return replay_folder(server_.archive.folder) / entry.replay;
}

std::vector<ReplaySummary> DesktopMachine::replays() {
  return list_replays(server_.archive.folder);
}

void DesktopMachine::keep_replay(std::shared_ptr<const std::string> text, int limit_mb) {
  const auto fail = [this](const std::string& cause) {
    log_warning("a replay is not kept: " + cause);
    const std::scoped_lock lock{failure_mutex_};
    replay_failure_ = cause;
  };
  const bool posted = replay_keeper_.post([this, text = std::move(text), limit_mb, fail] {
    try {
      keep_guest_replay({server_.archive.folder, limit_mb}, *text);
    } catch (const std::exception& error) {
      fail(printable(error.what(), 400));
    }
  });
  if (!posted) fail("too many are waiting for the disk");
}

std::optional<std::string> DesktopMachine::take_replay_failure() {
  const std::scoped_lock lock{failure_mutex_};
  return std::exchange(replay_failure_, std::nullopt);
}

std::filesystem::path DesktopMachine::save_clip(ClipOrder& order) {
  const std::string gif = film(order);
  const std::filesystem::path path =
      NewFile{server_.archive.folder / "clips", replay_stem(utc_date(std::time(nullptr))), ".gif"}.path();
  try {
    replace_file(path, gif);
  } catch (const std::system_error&) {
    std::error_code ignored;
    remove(path, ignored);
    throw;
  }
  return absolute(path);
}

}  // namespace interlace
