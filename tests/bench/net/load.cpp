#include "tests/bench/net/load.hpp"

#include <algorithm>
#include <charconv>
#include <ctime>
#include <deque>
#include <stdexcept>

#include "proto/wire/client_codec.hpp"
#include "proto/wire/line_splitter.hpp"
#include "proto/wire/server_codec.hpp"
#include "tests/bench/action_mix.hpp"
#include "tests/bench/net/wire.hpp"

namespace interlace::bench {
namespace {

Time clock_now() {
  return std::chrono::steady_clock::now();
}

Duration cpu_time_of(int process) {
  clockid_t clock{};
  timespec time{};
  if (clock_getcpuclockid(process, &clock) != 0 || clock_gettime(clock, &time) != 0) {
    throw std::runtime_error{"the server's CPU time cannot be read"};
  }
  return std::chrono::seconds{time.tv_sec} + Duration{time.tv_nsec};
}

int number_at(std::string_view line, std::size_t at) {
  int number = 0;
  std::from_chars(&line[at], std::to_address(line.end()), number);
  return number;
}

struct Shot {
  Duration due{};
  int visitor = 0;
  std::string line;
  bool is_action = true;
};

int room_size(const LoadPlan& plan) {
  return plan.players + plan.spectators;
}

int visitors_in(const LoadPlan& plan) {
  return std::max(1, plan.rooms) * room_size(plan);
}

/// Every player acts once in each period, at a random moment of it.
std::vector<Shot> schedule(const LoadPlan& plan, int round) {
  SplitMix random{1};
  const Duration period = Duration{1s} / plan.actions_per_second;
  const auto earlier = round * (plan.length / period);
  std::vector<Shot> shots;
  for (int seq = 1; seq * period <= plan.length; ++seq) {
    for (int number = 0; number < visitors_in(plan); ++number) {
      const Seat seat = number % room_size(plan);
      if (seat >= plan.players) continue;
      const Duration due = (seq - 1) * period + Duration{random.below(static_cast<int>(period.count()))};
      shots.push_back(
          {due, number, encode_client(Play{seat, restless_action(random), earlier + seq, std::nullopt})});
    }
  }
  for (Duration second = 0s; plan.is_paced && second < plan.length; second += 1s) {
    for (int number = 0; number < visitors_in(plan); ++number) {
      shots.push_back(
          {second + random.below(1000) * 1ms, number, encode_client(Ping{std::int64_t{-1}}), false});
    }
  }
  std::ranges::sort(shots, {}, &Shot::due);
  return shots;
}

class Load {
 public:
  explicit Load(const LoadPlan& plan) : plan_(plan) {}

  LoadResult run() {
    for (int number = 0; number < visitors_in(plan_); ++number) connect(number);
    for (int bot = 0; bot < plan_.bots; ++bot) tell_server(AddBot{});
    for (int round = 0; round < plan_.rounds; ++round) play_round(round);
    if (!plan_.is_relay) review_transcript();
    return std::move(result_);
  }

 private:
  void play_round(int round) {
    shots_ = schedule(plan_, round);
    next_shot_ = 0;
    result_ = {};
    result_.to_sender.reserve(shots_.size());
    result_.to_others.reserve(shots_.size() * plan_.players);
    tell_server(Start{});
    for (Visitor& visitor : visitors_) {
      visitor.bytes_before = visitor.wire->bytes_read();
      visitor.messages = 0;
    }
    const auto actions = static_cast<std::size_t>(std::ranges::count(shots_, true, &Shot::is_action));
    const Duration cpu_before = cpu_time_of(plan_.server_process);
    start_ = clock_now();
    shoot();
    run_until([&] { return result_.to_sender.size() + result_.to_others.size() == actions * plan_.players; });
    result_.elapsed = clock_now() - start_;
    result_.server_cpu = cpu_time_of(plan_.server_process) - cpu_before;
    count_traffic();
    tell_server(End{});
    tell_server(Reset{});
  }

  struct Visitor {
    int number = 0;
    Seat seat = 0;  // or beyond those, a spectator's place in its room
    LineSplitter lines{max_server_line};
    std::unique_ptr<Wire> wire;
    std::int64_t bytes_before = 0;  // the round
    std::int64_t messages = 0;
    BySeat<int> acks{};
    int pongs = 0;
    std::vector<Time> sent;
  };

  template <class Condition>
  void run_until(const Condition& done) {
    const Time deadline = clock_now() + plan_.length + 20s;
    while (!done()) {
      if (io_.run_one_until(deadline) == 0)
        throw std::runtime_error{"the server has left something unanswered"};
    }
  }

  void connect(int number) {
    Visitor& visitor = visitors_.emplace_back(Visitor{number, number % room_size(plan_)});
    visitor.wire = (plan_.is_web ? web_wire : plain_wire)(
        io_, plan_.port, [this, &visitor](std::string_view bytes) { read(visitor, bytes); });
    Hello hello;
    if (plan_.is_paced) hello.updates_per_second = 30;
    if (visitor.seat < plan_.players) hello.players = {""};
    if (plan_.rooms > 0) hello.room = visitor.seat == 0 ? "new" : code_;
    visitor.wire->write(encode_client(hello));
    sync(visitor);
  }

  /// The relay's answer to a ping is the ping.
  void sync(Visitor& visitor) {
    const int before = visitor.pongs;
    visitor.wire->write(encode_client(Ping{std::int64_t{visitor.number}}));
    run_until([&] { return visitor.pongs > before; });
  }

  void tell_server(const ClientMessage& message) {
    for (Visitor& visitor : visitors_) {
      if (visitor.seat == 0) visitor.wire->write(encode_client(message));
      sync(visitor);
    }
  }

  void shoot() {
    for (; next_shot_ < shots_.size() && start_ + shots_[next_shot_].due <= clock_now(); ++next_shot_) {
      const Shot& shot = shots_[next_shot_];
      if (shot.is_action) visitors_[shot.visitor].sent.push_back(clock_now());
      visitors_[shot.visitor].wire->write(shot.line);
    }
    if (next_shot_ == shots_.size()) return;
    timer_.expires_at(start_ + shots_[next_shot_].due);
    timer_.async_wait([this](ErrorCode /*cancelled*/) { shoot(); });
  }

  void read(Visitor& visitor, std::string_view bytes) {
    const Time now = clock_now();
    if (visitor.number == 0) transcript_ += bytes;
    visitor.lines.feed(bytes);
    for (; const auto line = visitor.lines.next(); ++visitor.messages) scan(visitor, *line, now);
  }

  void count_traffic() {
    for (const Visitor& visitor : visitors_) {
      if (visitor.seat >= plan_.players) continue;
      const std::int64_t bytes = visitor.wire->bytes_read() - visitor.bytes_before;
      result_.bytes += bytes;
      result_.most_bytes = std::max(result_.most_bytes, bytes);
      result_.most_messages = std::max(result_.most_messages, visitor.messages);
    }
  }

  /// Parsing every line in full would make the generator slower than what it measures.
  void scan(Visitor& visitor, std::string_view line, Time now) {
    constexpr std::string_view seat_key = R"("seat":)";
    const std::string_view ack_key = plan_.is_relay ? R"("seq":)" : R"("ack":)";
    const std::string_view pong = plan_.is_relay ? R"({"type":"ping","id":)" : R"({"type":"pong","id":)";
    if (line.starts_with(R"({"type":"error")")) throw std::runtime_error{std::string{line}};
    if (line.starts_with(pong) && number_at(line, pong.size()) == visitor.number) ++visitor.pongs;
    if (line.starts_with(R"({"type":"welcome")"))
      code_ = std::get<Welcome>(Mirror{}.decode(line).value()).room.value_or("");
    if (visitor.seat >= plan_.players) return;
    for (auto at = line.find(ack_key); at != std::string_view::npos; at = line.find(ack_key, at + 1)) {
      const Seat seat = number_at(line, line.rfind(seat_key, at) + seat_key.size());
      auto& delays = seat == visitor.seat ? result_.to_sender : result_.to_others;
      const int ack = number_at(line, at + ack_key.size());
      for (int& seen = visitor.acks.at(seat); seen < ack; ++seen)
        delays.push_back(now - visitors_.at(visitor.number - visitor.seat + seat).sent.at(seen));
    }
  }

  /// Now that time does not matter, reads what the first player was sent as a real client does.
  void review_transcript() {
    LineSplitter lines{max_server_line};
    lines.feed(transcript_);
    Mirror mirror;
    while (const auto line = lines.next()) {
      const auto message = mirror.decode(*line);
      const State* state = message ? std::get_if<State>(&*message) : nullptr;
      if (state == nullptr || state->view->phase != Phase::playing) continue;
      for (const Event& event : state->events) {
        result_.locks += std::holds_alternative<Locked>(event) ? 1 : 0;
        result_.pushes += std::holds_alternative<Pushed>(event) ? 1 : 0;
      }
      result_.falling_at_end =
          static_cast<int>(std::ranges::count(state->view->seats, SeatState::falling, &SeatView::state));
    }
  }

  LoadPlan plan_;
  std::vector<Shot> shots_;
  std::size_t next_shot_ = 0;
  asio::io_context io_{1};
  asio::steady_timer timer_{io_};
  std::deque<Visitor> visitors_;
  std::string code_;  // of the latest room
  Time start_;
  std::string transcript_;
  LoadResult result_;
};

}  // namespace

LoadResult run_load(const LoadPlan& plan) {
  return Load{plan}.run();
}

}  // namespace interlace::bench
