#include "common/base/overloaded.hpp"
#include "proto/files/recording.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/files/score_codec.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/json/rows.hpp"

namespace interlace {
namespace {

std::vector<std::optional<std::string>> names_by_seat(const Setup& setup) {
  std::vector<std::optional<std::string>> names;
  for (const auto& [seat, name] : setup.players) {
    names.resize(seat);
    names.emplace_back(name);
  }
  return names;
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
    encoder.field("players", names_by_seat(setup));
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
