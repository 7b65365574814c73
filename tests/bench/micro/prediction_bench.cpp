#include <benchmark/benchmark.h>

#include <deque>

#include "client/model/prediction.hpp"
#include "common/bot/bot.hpp"
#include "proto/wire/client_codec.hpp"
#include "proto/wire/server_codec.hpp"
#include "server/hub/json_connection.hpp"

namespace interlace::bench {
namespace {

/// What an action did, apart from where gravity had taken the piece by then.
struct Effect {
  Piece shift;                // of the actor's piece, unless it was replaced
  std::vector<Event> events;  // whom it pushed, and where it locked

  bool operator==(const Effect&) const = default;
};

Effect effect_of(const SeatView& before, const SeatView& after, std::vector<Event> events) {
  std::erase_if(events, [](const Event& event) {
    return !std::holds_alternative<Pushed>(event) && !std::holds_alternative<Locked>(event);
  });
  if (!before.piece || !after.piece || before.serial != after.serial) return {{}, std::move(events)};
  const Piece& from = *before.piece;
  const Piece& to = *after.piece;
  const int turns = (to.rotation + rotation_count - from.rotation) % rotation_count;
  return {{0, to.row - from.row, to.col - from.col, turns}, std::move(events)};
}

/// Four bots, each of which sees only what its own client shows, at the end of a slow line.
class FarRound {
 public:
  FarRound(Duration round_trip, std::uint32_t seed)
      : one_way_(round_trip / 2),
        random_(seed),
        rooms_({.seed = seed, .countdown = 0}, [this] { return random_.draw(); }, {}) {
    for (Seat seat = 0; seat < 4; ++seat) {
      JsonConnection& peer = guests_.emplace_back(seat, rooms_).peer;
      peer.open("127.0.0.1", now_);
      peer.receive(encode_client(Hello{.players = {""}}), now_);
    }
    guests_.front().peer.receive(encode_client(Start{}), now_);
  }

  void play(Duration length) {
    for (const Time end = now_ + length; now_ < end; now_ += 1ms) {
      if (rooms_.main().next_wake() <= now_) rooms_.main().advance(now_);
      for (Guest& guest : guests_) serve(guest);
      for (Guest& guest : guests_) {
        listen(guest);
        think(guest);
      }
    }
  }

  int actions() const { return actions_; }
  int corrections() const { return corrections_; }

 private:
  struct Sent {
    Time arrives;
    Play play;
    Effect predicted;
  };

  struct Guest {
    Guest(Seat number, Rooms& rooms) : seat(number), peer(rooms, [] {}), bot(number) {}

    Seat seat;
    JsonConnection peer;
    Bot bot;
    Time next_thought;
    Mirror mirror;
    Prediction prediction;
    LineSplitter lines{max_server_line};
    std::deque<Sent> to_server;
    std::deque<std::pair<Time, std::string>> from_server;
  };

  void serve(Guest& guest) {
    for (; !guest.to_server.empty() && guest.to_server.front().arrives <= now_; guest.to_server.pop_front()) {
      const Sent& sent = guest.to_server.front();
      Feed& feed = rooms_.main().feeds(1).board;
      const Frame before = feed.latest();
      const SeatView seat_before = *feed.view().find(guest.seat);
      guest.peer.receive(encode_client(sent.play), now_);
      const State after = feed.state_since(before);
      ++actions_;
      if (effect_of(seat_before, *after.view->find(guest.seat), after.events) != sent.predicted)
        ++corrections_;
    }
  }

  void listen(Guest& guest) const {
    if (const std::string_view bytes = guest.peer.outgoing(); !bytes.empty()) {
      guest.from_server.emplace_back(now_ + one_way_, bytes);
      guest.peer.wrote(bytes.size());
    }
    for (; !guest.from_server.empty() && guest.from_server.front().first <= now_;
         guest.from_server.pop_front()) {
      guest.lines.feed(guest.from_server.front().second);
      while (const auto line = guest.lines.next()) {
        const ServerMessage message = guest.mirror.decode(*line).value();
        if (const auto* state = std::get_if<State>(&message)) guest.prediction.confirm(*state);
      }
    }
  }

  void think(Guest& guest) {
    const View& view = guest.prediction.shown();
    if (now_ < guest.next_thought || !view.running()) return;
    // A normal bot's pace, unevenly, so that the four do not march in step.
    const Duration gap = Duration{1s} * action_gap(Strength::normal) / ticks_per_second;
    guest.next_thought = now_ + gap * (50 + random_.below(101)) / 100;
    const SeatView before = *view.find(guest.seat);
    const auto action =
        before.away ? Action::down : guest.bot.decide(view, style_of(Strength::normal, view.rules));
    if (!action) return;
    auto [play, events] = guest.prediction.play(guest.seat, *action);
    const SeatView& after = *guest.prediction.shown().find(guest.seat);
    guest.to_server.push_back({now_ + one_way_, play, effect_of(before, after, std::move(events))});
  }

  Duration one_way_;
  SplitMix random_;
  Rooms rooms_;
  std::deque<Guest> guests_;
  Time now_;
  int actions_ = 0;
  int corrections_ = 0;
};

void corrections(benchmark::State& state) {
  int actions = 0;
  int corrected = 0;
  for ([[maybe_unused]] auto turn : state) {
    for (std::uint32_t seed = 1; seed <= 3; ++seed) {
      FarRound round{std::chrono::milliseconds{state.range(0)}, seed};
      round.play(2min);
      actions += round.actions();
      corrected += round.corrections();
    }
  }
  state.counters["actions"] = actions;
  state.counters["corrected"] = corrected;
}
BENCHMARK(corrections)->Arg(2)->Arg(20)->Arg(100)->Iterations(1);

}  // namespace
}  // namespace interlace::bench
