#include "server/server.hpp"

#include <future>

#include "common/system/log.hpp"
#include "common/system/platform.hpp"
#include "proto/wire/room_code.hpp"
#include "server/hub/owner_connection.hpp"
#include "server/net/beacon.hpp"
#include "server/net/listener.hpp"
#include "server/net/local_addresses.hpp"
#include "server/room_services.hpp"
#include "server/store/evening_store.hpp"
#include "server/store/room_store.hpp"
#include "server/store/star_store.hpp"

namespace interlace {

namespace {

ServerCommand command_of(const ServerConfig& config) {
  const RoomConfig& room = config.room;
  return {room.name,
          config.listen ? config.listen->bind : "",
          config.listen ? config.listen->port : 0,
          config.asked_rules.value_or(room.rules),
          room.cup_rounds,
          room.cup_mix,
          room.host_only,
          room.crowd};
}

RoomConfig on_this_machine(RoomConfig room) {
  room.is_local = [local = LocalAddresses{}](const std::string& address) mutable {
    return local.contains(address, platform::now());
  };
  return room;
}

RoomConfig with_saved(RoomConfig room, const std::optional<Evening>& unfinished, const StageStars& stars) {
  add_stars(room.stars, stars);
  room.evening = unfinished;
  if (unfinished && unfinished->has_cup_under_way()) {
    log_info("an unfinished cup goes on with round " + std::to_string(unfinished->programme->cup.played + 1) +
             "; --cup 0 starts without it");
  }
  return room;
}

}  // namespace

class Server::Loop {
 public:
  explicit Loop(const ServerConfig& config)
      : patience_(config.room.timeout),
        logs_(config.listen.has_value()),
        archive_(config.archive, warner()),
        evenings_(config.archive.folder, config.listen.has_value(), command_of(config), warner()),
        saved_rooms_(config.archive.folder, command_of(config), warner()),
        stars_(config.archive.folder, warner()),
        shelf_(
            config.archive.folder, [this](ShelfContents contents) { show_shelf(std::move(contents)); },
            warner()),
        rooms_(with_saved(on_this_machine(config.room), evenings_.unfinished(), stars_.load()),
               platform::random_bits,
               {.of_room = [this](const std::string& code) { return hooks_of(code); },
                .closed = [this](const std::string& code) { saved_rooms_.forget(code); },
                .settled = [this] { set_closing_alarm(); }}) {
    shelf_.apply({});
    if (!config.listen) return;
    listen(*config.listen);
    evenings_.note_port(listener_->endpoint().port());
    saved_rooms_.note_port(listener_->endpoint().port());
    if (config.room.max_rooms == 0) return;
    for (auto& [code, evening] : saved_rooms_.load())
      rooms_.reopen(code, std::move(evening), platform::now());
  }

  const std::optional<Listener>& listener() const { return listener_; }

  void attach_owner(std::function<void(ServerMessage)> deliver) {
    owner_id_ = rooms_.main().connect_owner(owner_.emplace(std::move(deliver)), platform::now());
  }

  void stop_on_signals() {
    signals_.emplace(io_);
    for (const int number : platform::stop_signals()) signals_->add(number);
    signals_->async_wait([this](ErrorCode cancelled, int /*signal*/) {
      if (!cancelled) shut_down();
    });
  }

  void run() {
    io_.run();
    // Clients get a moment to read why they are being closed.
    io_.restart();
    io_.run_for(300ms);
    if (listener_) listener_->close_connections();
    io_.restart();
    io_.poll();
  }

  /// The evening stays in the file of a game with no network, where the same command looks for it again.
  std::vector<std::string> listen_late(const ListenConfig& config) {
    std::packaged_task<std::vector<std::string>()> task{[&] {
      listen(config);
      logs_ = true;
      return listener_->urls();
    }};
    auto urls = task.get_future();
    asio::post(io_, [task = std::move(task)]() mutable { task(); });
    return urls.get();
  }

  void post_from_owner(ClientMessage message) {
    asio::post(io_, [this, message = std::move(message)] {
      rooms_.main().with_room(platform::now(), [&](Room& room) { room.receive(owner_id_, message); });
    });
  }

  void stop() {
    asio::post(io_, [this] { shut_down(); });
  }

 private:
  void listen(const ListenConfig& config) {
    platform::allow_many_descriptors();
    const tcp::endpoint bound = listener_.emplace(io_, config, rooms_, patience_).endpoint();
    if (config.discovery && !unwrapped(bound.address()).is_loopback())
      beacon_.emplace(io_, rooms_.main().room());
  }

  Hub::Hooks hooks_of(const std::string& code) {
    Hub::Hooks hooks = RoomServices::hooks(io_, archive_, shelf_, threads_, code == trial_room);
    if (code == trial_room) return hooks;
    hooks.save = [this, code](const auto& evening) {
      code.empty() ? evenings_.save(evening) : saved_rooms_.save(code, evening);
    };
    hooks.save_stars = [this](const StageStars& stars) { stars_.save(stars); };
    hooks.log = [this, where = code.empty() ? "" : "room " + code + ": "](const std::string& line) {
      if (logs_) log_info(where + line);
    };
    return hooks;
  }

  /// From any thread.
  void show_shelf(ShelfContents contents) {
    asio::post(io_,
               [this, shared = Shared{std::move(contents)}] { rooms_.show_shelf(shared, platform::now()); });
  }

  void set_closing_alarm() { closing_alarm_.set(work_.owns_work() ? rooms_.next_wake() : std::nullopt); }

  void close_empty_rooms() {
    rooms_.advance(platform::now());
    set_closing_alarm();
  }

  /// For the stores, which call it on any thread.
  std::function<void(Error)> warner() {
    return [this](Error warning) {
      log_warning(warning.message);
      asio::post(io_, [this, warning = std::move(warning)] {
        rooms_.metrics().note_failed_save();
        if (owner_) owner_->send(warning);
      });
    };
  }

  void shut_down() {
    if (!work_.owns_work()) return;
    work_.reset();
    if (listener_) listener_->stop_accepting();
    if (beacon_) beacon_->stop();
    if (signals_) signals_->cancel();
    for (Hub* hub : rooms_.hubs()) hub->with_room(platform::now(), [](Room& room) { room.shut_down(); });
    set_closing_alarm();
    io_.stop();
  }

  asio::io_context io_{1};
  asio::executor_work_guard<asio::io_context::executor_type> work_{io_.get_executor()};
  Alarm closing_alarm_{io_, [this] { close_empty_rooms(); }};
  std::optional<asio::signal_set> signals_;
  Duration patience_;
  bool logs_;
  Archive archive_;
  EveningStore evenings_;
  RoomStore saved_rooms_;
  StarStore stars_;
  ShelfStore shelf_;
  RoomServices::Threads threads_;
  Rooms rooms_;
  std::optional<Listener> listener_;
  std::optional<Beacon> beacon_;
  std::optional<OwnerConnection> owner_;
  ConnectionId owner_id_ = 0;
};

Server::Server(const ServerConfig& config) : loop_(std::make_unique<Loop>(config)) {}

Server::~Server() = default;

std::optional<Address> Server::listening_on() const {
  if (!loop_->listener()) return std::nullopt;
  const tcp::endpoint& endpoint = loop_->listener()->endpoint();
  return Address{endpoint.address().to_string(), endpoint.port()};
}

std::vector<Address> Server::join_addresses() const {
  return loop_->listener() ? loop_->listener()->join_addresses() : std::vector<Address>{};
}

std::vector<std::string> Server::page_urls() const {
  return loop_->listener() ? loop_->listener()->urls() : std::vector<std::string>{};
}

void Server::attach_owner(std::function<void(ServerMessage)> deliver) {
  loop_->attach_owner(std::move(deliver));
}

void Server::stop_on_signals() {
  loop_->stop_on_signals();
}

void Server::run() {
  loop_->run();
}

std::vector<std::string> Server::listen(const ListenConfig& config) {
  return loop_->listen_late(config);
}

void Server::post_from_owner(ClientMessage message) {
  loop_->post_from_owner(std::move(message));
}

void Server::stop() {
  loop_->stop();
}

}  // namespace interlace
