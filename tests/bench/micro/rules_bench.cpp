#include <benchmark/benchmark.h>

#include "common/game/game.hpp"
#include "tests/bench/micro/allocations.hpp"
#include "tests/bench/micro/crowd.hpp"

namespace interlace::bench {
namespace {

void shift(benchmark::State& state) {
  Game game{crowd_of(static_cast<int>(state.range(0)))};
  const Piece start = game.field().piece(0);
  Action action = Action::right;
  std::size_t events = 0;
  const std::int64_t before = allocations();
  for ([[maybe_unused]] auto turn : state) {
    game.apply(Seat{0}, action);
    events += game.events().size();
    action = game.field().piece(0) == start ? Action::right : Action::left;
  }
  const std::int64_t allocated = allocations() - before;
  state.counters["allocations"] = static_cast<double>(allocated);
  if (events > 0) state.SkipWithError("the piece touched something");
}
BENCHMARK(shift)->Arg(1)->Arg(max_seats);

void push_through_64(benchmark::State& state) {
  Setup setup = crowd_of(max_seats);
  setup.position = Position{Board{board_width(setup.rules, max_seats), setup.rules.height}, {}};
  for (Seat seat = 0; seat < max_seats; ++seat) {
    setup.position->pieces[seat] = {*setup.rules.pieces.find("o"), 10, 2 * seat, 0};
  }
  Game game{setup};
  bool rightwards = true;
  for ([[maybe_unused]] auto turn : state) {
    game.apply(rightwards ? 0 : max_seats - 1, rightwards ? Action::right : Action::left);
    rightwards = !rightwards;
  }
  if (std::get<Pushed>(game.events().front()).moved.size() != max_seats - 1)
    state.SkipWithError("the chain broke");
}
BENCHMARK(push_through_64);

}  // namespace
}  // namespace interlace::bench
