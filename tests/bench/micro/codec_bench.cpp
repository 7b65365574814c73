#include <benchmark/benchmark.h>

#include <nlohmann/json.hpp>

#include "common/game/game.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/wire/client_codec.hpp"
#include "proto/wire/server_codec.hpp"
#include "proto/wire/view_write.hpp"
#include "tests/bench/micro/crowd.hpp"

namespace interlace::bench {
namespace {

/// A crowd before and after five of them have moved, which is about what one update carries.
std::pair<View, View> five_moves() {
  Game game{crowd_of(max_seats)};
  View before = game.view();
  for (const Seat seat : {3, 17, 30, 41, 60}) game.apply(seat, Action::down);
  return {std::move(before), game.view()};
}

void read_action(benchmark::State& state) {
  const std::string line = encode_client(Play{12, Action::right, 1234, 56});
  for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(decode_client(line));
}
BENCHMARK(read_action);

void write_whole_snapshot(benchmark::State& state) {
  const View view = five_moves().second;
  for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(encode_snapshot(view, {}));
  state.counters["bytes"] = static_cast<double>(encode_snapshot(view, {}).size());
}
BENCHMARK(write_whole_snapshot);

void write_update(benchmark::State& state) {
  const auto views = five_moves();
  for ([[maybe_unused]] auto turn : state)
    benchmark::DoNotOptimize(encode_change(views.first, views.second, {}));
}
BENCHMARK(write_update);

void apply_update(benchmark::State& state) {
  const auto views = five_moves();
  const std::string line = encode_change(views.first, views.second, {});
  Mirror mirror;
  mirror.decode(encode_snapshot(views.first, {}));
  for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(mirror.decode(line));
}
BENCHMARK(apply_update);

// Why JsonWriter exists: the same five moved pieces, written with it and with the library's tree.

std::string pieces_by_writer(const View& view) {
  JsonWriter out;
  Encoder encoder{out, &view.rules.pieces};
  out.list([&] {
    for (const SeatView& seat : std::span{view.seats}.first(5)) {
      out.object([&] {
        encoder.field("seat", seat.seat);
        encoder.field("piece", seat.piece);
        encoder.field("ack", seat.ack);
      });
    }
  });
  return out.take_line();
}

std::string pieces_by_tree(const View& view) {
  nlohmann::json list;
  for (const SeatView& seat : std::span{view.seats}.first(5)) {
    nlohmann::json& item = list.emplace_back();
    item["seat"] = seat.seat;
    item["ack"] = seat.ack;
    nlohmann::json& piece = item["piece"];
    piece["shape"] = view.rules.pieces[seat.piece->shape].name;
    piece["row"] = seat.piece->row;
    piece["col"] = seat.piece->col;
    piece["rotation"] = seat.piece->rotation;
  }
  return list.dump() + '\n';
}

void write_pieces(benchmark::State& state, std::string (*write)(const View&)) {
  const View view = five_moves().second;
  for ([[maybe_unused]] auto turn : state) benchmark::DoNotOptimize(write(view));
  if (nlohmann::json::parse(pieces_by_writer(view)) != nlohmann::json::parse(pieces_by_tree(view))) {
    state.SkipWithError("the two ways write different values");
  }
}
BENCHMARK_CAPTURE(write_pieces, writer, pieces_by_writer);
BENCHMARK_CAPTURE(write_pieces, tree, pieces_by_tree);

}  // namespace
}  // namespace interlace::bench
