#include "server/server.hpp"

#include <future>

#include "common/system/log.hpp"
#include "common/system/platform.hpp"
#include "server/bots/bot_thread.hpp"
#include "server/hub/owner_connection.hpp"
#include "server/net/beacon.hpp"
#include "server/net/listener.hpp"
#include "server/net/local_addresses.hpp"
#include "server/store/evening_store.hpp"
#include "server/store/recap_maker.hpp"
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
          room.host_only};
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
        archive_(config.archive,
                 {.warn = [this](Error warning) { warn(std::move(warning)); },
                  .ranked = [this](int round, HighScores scores) { show_scores(round, std::move(scores)); }}),
        evenings_(config.archive.folder, config.listen.has_value(), command_of(config),
                  [this](Error warning) { warn(std::move(warning)); }),
        stars_(config.archive.folder, [this](Error warning) { warn(std::move(warning)); }),
        recaps_([this](int round, std::shared_ptr<const KeptRound> kept) { offer(round, std::move(kept)); }),
        hub_(with_saved(on_this_machine(config.room), evenings_.unfinished(), stars_.load()),
             platform::random_bits,
             {.record =
                  [this](const Record& record) {
                    archive_.record(record);
                    recaps_.record(record, archive_.rounds(), archive_.date());
                  },
              .save = [this](const auto& evening) { evenings_.save(evening); },
              .save_stars = [this](const StageStars& stars) { stars_.save(stars); },
              .log =
                  [this](const std::string& line) {
                    if (logs_) log_info(line);
                  },
              .settled =
                  [this] {
                    bots_.look(hub_.feed());
                    set_alarm();
                  }}),
        bots_([this](std::vector<BotMove> moves) { play_for_bots(std::move(moves)); }) {
    if (!config.listen) return;
    listen(*config.listen);
    evenings_.note_port(listener_->endpoint().port());
  }

  const std::optional<Listener>& listener() const { return listener_; }

  void attach_owner(std::function<void(ServerMessage)> deliver) {
    owner_id_ = hub_.connect_owner(owner_.emplace(hub_, std::move(deliver)), platform::now());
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
      hub_.with_room(platform::now(), [&](Room& room) { room.receive(owner_id_, message); });
    });
  }

  void stop() {
    asio::post(io_, [this] { shut_down(); });
  }

 private:
  void listen(const ListenConfig& config) {
    const tcp::endpoint bound = listener_.emplace(io_, config, hub_, patience_).endpoint();
    if (config.discovery && !unwrapped(bound.address()).is_loopback()) beacon_.emplace(io_, hub_.room());
  }

  /// An earlier alarm is left as it is: waking early costs less than setting the timer after every action.
  void set_alarm() {
    const auto wake = hub_.next_wake();
    if (!wake || (alarm_ && *alarm_ <= *wake)) return;
    alarm_ = wake;
    timer_.expires_after(*wake - platform::now());
    timer_.async_wait([this](ErrorCode cancelled) {
      if (cancelled) return;
      alarm_.reset();
      hub_.advance(platform::now());
    });
  }

  /// On any thread.
  void warn(Error warning) {
    log_warning(warning.message);
    asio::post(io_, [this, warning = std::move(warning)] {
      if (owner_) owner_->send(warning);
    });
  }

  /// On any thread.
  void show_scores(int round, HighScores scores) {
    asio::post(io_, [this, round, scores = std::move(scores)] {
      // A slow disk may answer when a later round is over.
      hub_.with_room(platform::now(),
                     [&](Room& room) { room.show_scores(scores, round == archive_.rounds()); });
    });
  }

  /// On any thread.
  void offer(int round, std::shared_ptr<const KeptRound> kept) {
    asio::post(io_, [this, round, kept = std::move(kept)] {
      hub_.with_room(platform::now(), [&](Room& room) { room.offer(kept, round == archive_.rounds()); });
    });
  }

  /// On any thread.
  void play_for_bots(std::vector<BotMove> moves) {
    asio::post(io_, [this, moves = std::move(moves)] {
      hub_.with_room(platform::now(), [&](Room& room) { bots_.play(moves, room); });
    });
  }

  void shut_down() {
    if (!work_.owns_work()) return;
    work_.reset();
    if (listener_) listener_->stop_accepting();
    if (beacon_) beacon_->stop();
    if (signals_) signals_->cancel();
    hub_.with_room(platform::now(), [](Room& room) { room.shut_down(); });
    timer_.cancel();
    io_.stop();
  }

  asio::io_context io_{1};
  asio::executor_work_guard<asio::io_context::executor_type> work_{io_.get_executor()};
  asio::steady_timer timer_{io_};
  std::optional<Time> alarm_;
  std::optional<asio::signal_set> signals_;
  Duration patience_;
  bool logs_;
  Archive archive_;
  EveningStore evenings_;
  StarStore stars_;
  RecapMaker recaps_;
  Hub hub_;
  BotThread bots_;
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
