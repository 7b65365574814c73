#include <rapidcheck.h>

#include <algorithm>
#include <set>

#include "common/game/interlace.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_round.hpp"

namespace interlace::test {
namespace {

constexpr std::array moves{Action::left, Action::right, Action::down, Action::up, Action::cw, Action::ccw};

std::set<Cell> cell_set(const Field& field, const Piece& piece) {
  const auto cells = field.cells(piece);
  return {cells.begin(), cells.end()};
}

/// The rule as docs/rules.md words it, with no index and no short cut, visiting in a random order.
std::optional<SeatSet> group_by_the_book(const Field& field, Seat actor, Action move, SplitMix& order) {
  SeatSet group{actor};
  std::set<Cell> targets;
  for (SeatSet to_visit = group; !to_visit.empty();) {
    const Seat seat = *std::ranges::next(to_visit.begin(), order.below(to_visit.size()));
    to_visit.erase(seat);
    for (const Cell cell : field.cells(moved(field.piece(seat), move))) {
      if (!field.board().is_free(cell) || !targets.insert(cell).second) return std::nullopt;
      for (const Seat other : field.falling() - group) {
        if (!cell_set(field, field.piece(other)).contains(cell)) continue;
        group.insert(other);
        to_visit.insert(other);
      }
    }
  }
  return group;
}

/// Pieces thrown onto a small board wherever there is room.
Field crowded_field(SplitMix& random) {
  Field field{Board{9, 10}, ShapeSet{static_cast<BuiltInSet>(random.below(keyword_count<BuiltInSet>))}};
  for (int tries = 0; tries < 40; ++tries) {
    const Seat seat = random.below(max_seats);
    const Piece piece{random.below(field.shapes().size()), random.below(6), random.below(5), random.below(4)};
    if (field.has_room(seat, piece)) field.place(seat, piece);
  }
  return field;
}

}  // namespace

TEST_CASE("the order of the visit does not matter") {
  int pushes = 0;
  check_property(60, [&](std::uint64_t seed) {
    SplitMix random{seed};
    const Field field = crowded_field(random);
    for (const Seat seat : field.falling()) {
      for (const Action move : moves) {
        const Attempt attempt = interlace(field, seat, move);
        const auto group = group_by_the_book(field, seat, move, random);
        RC_ASSERT(attempt.succeeds == group.has_value());
        if (group) RC_ASSERT(attempt.group.seats == *group);
        if (group && group->size() > 2) ++pushes;
      }
    }
  });
  CHECK(pushes > 100);
}

TEST_CASE("pieces never overlap each other, settled cells or an edge") {
  check_property(60, [](std::uint64_t seed) {
    RandomRound round{seed};
    round.play(300, [&](const Step&) {
      const Field& field = round.game().field();
      std::set<Cell> taken;
      for (const PieceId id : field.pieces()) {
        for (const Cell cell : field.cells(field.piece(id))) {
          RC_ASSERT(field.board().is_free(cell) && taken.insert(cell).second);
        }
        const PieceSet covering = field.covering(field.piece(id));
        RC_ASSERT(covering.contains(id) && covering.size() == 1);
      }
    });
  });
}

TEST_CASE("a refused action changes nothing, now or later") {
  int refusals = 0;
  check_property(40, [&](std::uint64_t seed) {
    // A refusal can crack glass, or lean on a safe.
    RandomRound round{seed, RandomRound::With::party};
    Game spared{round.setup()};
    round.play(150, [&](const Step& step) {
      spared.run_until(step.tick);
      const auto events = round.game().events();
      const auto* blocked = events.empty() ? nullptr : std::get_if<Blocked>(events.data());
      // A drop may have gone some way before it was stopped.
      if (blocked != nullptr && blocked->action != Action::drop) {
        ++refusals;
      } else {
        spared.apply(step.deed);
      }
      RC_ASSERT(spared.view() == round.game().view());
    });
  });
  CHECK(refusals > 100);
}

TEST_CASE("a game made from a view predicts what an action does to the board and the pieces") {
  int crates_pushed = 0;
  check_property(60, [&](std::uint64_t seed) {
    RandomRound round{seed};
    for (int steps = 0; steps < 200; ++steps) {
      const Step step = round.choose();
      Game predicted{round.game().view()};
      round.apply(step);
      if (!std::holds_alternative<Act>(step.deed)) continue;
      predicted.apply(step.deed);
      const Game& game = round.game();
      // A view tells neither who has waited longest, and so spawns first, nor which crates are due.
      if (game.seats() != game.field().falling() || !events_of<CrateCame>(game).empty()) continue;
      if (!events_of<KnockedOut>(game).empty()) continue;
      // Nor who leans on a safe, or whether glass has only just cracked.
      if (!events_of<Strained>(predicted).empty() || !events_of<Cracked>(predicted).empty()) continue;
      for (const Pushed& push : events_of<Pushed>(game)) crates_pushed += push.crates.size();
      RC_ASSERT(predicted.view().crates == game.view().crates);
      RC_ASSERT(predicted.view().teams == game.view().teams);
      RC_ASSERT(predicted.field().board() == round.game().field().board());
      for (const Seat seat : round.game().seats()) {
        RC_ASSERT(predicted.field().piece(seat) == round.game().field().piece(seat));
      }
    }
  });
  CHECK(crates_pushed > 20);
}

TEST_CASE("a knockout never leaves its victim with more points, nor rock out of place") {
  int knockouts = 0;
  check_property(60, [&](std::uint64_t seed) {
    RandomRound round{seed};
    for (int steps = 0; steps < 200; ++steps) {
      const Step step = round.choose();
      const View before = round.game().view();
      round.apply(step);
      const View after = round.game().view();
      Board with_rock = after.board;
      lay_rock(after.rules.stage, with_rock);
      RC_ASSERT(with_rock == after.board);
      for (const Event& event : round.game().events()) {
        // A clear that came first is paid as ever.
        if (std::holds_alternative<Cleared>(event) || std::holds_alternative<Delivered>(event)) break;
        const auto* out = std::get_if<KnockedOut>(&event);
        const SeatView* was = out != nullptr ? before.find(out->seat) : nullptr;
        if (was == nullptr) continue;
        ++knockouts;
        RC_ASSERT(after.find(out->seat)->score == was->score * 3 / 4);
      }
    }
  });
  CHECK(knockouts > 20);
}

TEST_CASE("a gate is solid unless it is open, never closes on a piece, and a cog never leaves its place") {
  std::map<std::size_t, int> seen;
  check_property(80, [&](std::uint64_t seed) {
    RandomRound round{seed, RandomRound::With::things};
    const View first = round.game().view();
    round.play(400, [&](const Step&) {
      const View view = round.game().view();
      for (const Event& event : round.game().events()) ++seen[event.index()];
      for (const Fixture& it : view.fixtures) {
        for (const Cell cell : cells_of(it))
          RC_ASSERT(view.board.is_free(cell) == (it.kind == ThingKind::gate && it.on));
        if (it.kind == ThingKind::gate && it.on) ++seen[Event{GateSwung{}}.index()];
      }
      for (const Crate& cog : first.crates) {
        if (cog.kind != ThingKind::cog) continue;
        const Piece& now = round.game().field().piece(crate_piece(cog.id));
        RC_ASSERT(round.game().field().crates().contains(cog.id) && now.row == cog.piece.row &&
                  now.col == cog.piece.col);
      }
    });
  });
  for (const Event& kind : {Event{Strained{}}, Event{Cracked{}}, Event{GateSwung{}}, Event{Unhooked{}}})
    CHECK(seen[kind.index()] > 0);
}

TEST_CASE("running to a tick is the same as running each tick") {
  check_property(30, [](std::uint64_t seed) {
    RandomRound round{seed};
    round.play(30, [](const Step&) {});
    Game skipping = round.game();
    Game counting = round.game();
    skipping.run_until(skipping.tick() + 150);
    for (int ticks = 0; ticks < 150; ++ticks) counting.run_tick();
    RC_ASSERT(skipping.view() == counting.view());
  });
}

// A change that is not meant to alter the rules, such as tuning, must leave this number alone. One that is
// meant to also changes how old recordings play, and so needs a new setting or a new format.
TEST_CASE("the fingerprint of a hundred random rounds") {
  using With = RandomRound::With;
  const auto [with, expected] = GENERATE(table<With, std::uint64_t>({{With::plain, 0xB8EC9777D35051AC},
                                                                     {With::party, 0x205E51CFFDA0AF93},
                                                                     {With::things, 0x3576854C33013B19}}));
  std::uint64_t fingerprint = 0;
  const auto mix = [&](auto... numbers) {
    ((fingerprint = SplitMix{fingerprint + static_cast<std::uint64_t>(numbers)}.draw()), ...);
  };
  int lines = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    RandomRound round{seed, with};
    const Field& field = round.game().field();
    round.play(400, [&](const Step&) {
      for (const PieceId id : field.pieces()) {
        const Piece& piece = field.piece(id);
        mix(id, piece.shape, piece.row, piece.col, piece.rotation);
      }
    });
    const View view = round.game().view();
    mix(view.tick, view.phase, view.score, view.lines);
    for (const SeatView& seat : view.seats) mix(seat.state, seat.score, seat.held.value_or(-1), seat.next[0]);
    for (int row = 0; row < view.board.height(); ++row) std::ranges::for_each(view.board.row(row), mix);
    lines += view.lines;
  }
  CHECK(lines > 50);
  CHECK(fingerprint == expected);
}

}  // namespace interlace::test
