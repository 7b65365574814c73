#include "client/draw/broadcast/director.hpp"

#include <array>
#include <optional>

#include "client/draw/broadcast/instant_replay.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

constexpr int columns_in_shot = 50;
constexpr Time on_air = Time{} + 1h;

bool is_in_shot(const Shot& shot, const View& view, Seat seat) {
  const float aside = real(view.lane(seat).first + 2) - shot.first_col;
  return aside >= 0 && aside < columns_in_shot;
}

std::array<Event, 1> push_by(Seat seat) {
  return {Pushed{seat, Action::right, {seat + 1}}};
}

}  // namespace

TEST_CASE("the director follows pushes, holds each shot for five seconds, and comes round to everyone") {
  const View view = crowd(64, rules_of(Preset::versus));
  Director director;
  SeatSet seen;
  std::optional<Shot> last;
  Time moved;
  Duration on_action{};
  for (Duration passed{}; passed < 120s; passed += 250ms) {
    const Time now = on_air + passed;
    const Seat pusher = passed % 20s < 10s ? 10 : 50;
    director.observe(view, push_by(pusher), {}, now);
    const Shot shot = director.shoot(columns_in_shot, false, now);
    if (shot != last) {
      CHECK(now - moved >= 5s);
      moved = now;
    }
    for (const Seat seat : view.in_round()) {
      if (is_in_shot(shot, view, seat)) seen.insert(seat);
    }
    if (is_in_shot(shot, view, pusher)) on_action += 250ms;
    last = shot;
  }
  CHECK(seen.size() == 64);
  // One that merely toured would be there for a sixth of the time.
  CHECK(on_action > 40s);
}

TEST_CASE("the director visits the livelier of two boards, and names those who are busy on it") {
  const View view = crowd(64, rules_of(Preset::versus));
  Director director;
  director.observe(view, {}, {}, on_air, 0);
  director.observe(view, push_by(40), {}, on_air, 1);
  const Shot shot = director.shoot(columns_in_shot, true, on_air);
  CHECK(shot.board == 1);
  CHECK(is_in_shot(shot, view, 40));
  CHECK(director.busy(on_air + 1s, 1) == SeatSet{40, 41});
  CHECK(director.busy(on_air + 5s, 1).empty());
}

TEST_CASE("the director keeps a crate and its ship in one shot") {
  View view = crowd(64, rules_of(Preset::versus));
  Crate& crate = view.crates.emplace_back();
  crate.piece.col = view.lane(40).first;
  crate.dock = view.lane(47);
  Director director;
  director.observe(view, {}, {}, on_air);
  const Shot shot = director.shoot(columns_in_shot, true, on_air);
  CHECK(is_in_shot(shot, view, 40));
  CHECK(is_in_shot(shot, view, 47));
}

TEST_CASE("a great push is shown again, but not twice in half a minute, nor in a round's last seconds") {
  const View view = crowd(4, rules_of(Preset::versus));
  InstantReplay replay;
  const auto replays = [&](Duration passed) {
    replay.observe(view, push_by(0), std::array{Moment{MomentKind::chain, 0, {5, 5}, 3}}, on_air + passed);
    replay.begin_if_due(on_air + passed + 1s);
    return replay.is_showing(on_air + passed + 2s);
  };
  CHECK(replays(0s));
  CHECK(!replays(20s));
  CHECK(replays(40s));
  replay.observe(view, {}, std::array{Moment{MomentKind::last_seconds}}, on_air + 80s);
  CHECK(!replays(81s));
}

}  // namespace interlace::test
