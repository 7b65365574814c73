#include "common/base/overloaded.hpp"
#include "proto/files/recording.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/files/score_codec.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/json/rows.hpp"

namespace interlace {
namespace {

template <class T>
std::vector<std::optional<T>> by_seat(const std::map<Seat, T>& values) {
  std::vector<std::optional<T>> list;
  for (const auto& [seat, value] : values) {
    list.resize(seat);
    list.emplace_back(value);
  }
  return list;
}

void write_position(JsonWriter& out, const Position& position, const ShapeSet& shapes) {
  Encoder encoder{out, &shapes};
  out.object([&] {
    write_rows(out.key("rows"), position.board);
    out.key("pieces").list([&] {
      for (const auto& placed : position.pieces) {
        out.object([&] {
          encoder.field("seat", placed.first);
          encoder.fields(placed.second);
        });
      }
    });
    if (position.crates.empty()) return;
    out.key("crates").list([&] {
      for (const Crate& crate : position.crates) {
        out.object([&] {
          encoder.fields(crate.piece);
          encoder.field("dock", crate.dock);
          encoder.field("kind", crate.kind);
          encoder.field("weight", crate.weight);
          encoder.field("hangs_until", crate.hangs_until);
        });
      }
    });
  });
}

}  // namespace

std::string encode_header(const Setup& setup, std::string_view date, std::string_view file) {
  JsonWriter out;
  Encoder encoder{out};
  out.object([&] {
    encoder.field("format", recording_format);
    if (!date.empty()) encoder.field("date", date);
    if (!file.empty()) encoder.field("file", file);
    encoder.field("rules", setup.rules);
    encoder.field("seed", setup.seed);
    encoder.field("players", by_seat(setup.players));
    if (!setup.teams.empty()) encoder.field("teams", by_seat(setup.teams));
    if (!setup.handicaps.empty()) encoder.field("handicaps", by_seat(setup.handicaps));
    if (!setup.lane_order.empty()) encoder.field("lane_order", setup.lane_order);
    if (setup.position) write_position(out.key("position"), *setup.position, setup.rules.pieces);
  });
  return out.take_line();
}

std::string encode_step(const Step& step) {
  JsonWriter out;
  Encoder encoder{out};
  out.object([&] {
    encoder.field("tick", step.tick);
    std::visit(Overloaded{[](const Wait&) {},
                          [&](const Act& act) {
                            encoder.field("seat", act.seat);
                            encoder.field("action", act.action);
                          },
                          [&](const Join& join) {
                            encoder.field("join", join.name);
                            if (join.seat) encoder.field("seat", join.seat);
                            if (join.team) encoder.field("team", join.team);
                            if (join.handicap > 0) encoder.field("handicap", join.handicap);
                          },
                          [&](const Leave& leave) { encoder.field("leave", leave.seat); },
                          [&](const Away& away) { encoder.field("away", away.seat); },
                          [&](const Back& back) { encoder.field("back", back.seat); }},
               step.deed);
  });
  return out.take_line();
}

std::string encode_result(int tick, const RoundResult& result) {
  JsonWriter out;
  Encoder encoder{out};
  out.object([&] {
    encoder.field("tick", tick);
    encoder.field("result", result);
  });
  return out.take_line();
}

}  // namespace interlace
