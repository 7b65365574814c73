#include <fmt/core.h>

#include <utility>

#include "common/base/overloaded.hpp"
#include "proto/files/recording.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/json_parse.hpp"
#include "proto/json/rows.hpp"

namespace interlace {
namespace {

void read_settled(const JsonValue& rows, const Rules& rules, Board& board) {
  paint_bottom_rows(board, rows);
  for (const Columns section : sections_of(board.width(), rules.section_width)) {
    const std::vector<int> full = board.full_rows(section);
    if (full.empty()) continue;
    rows.children[full[0] - (board.height() - rows.children.size())].refuse(
        fmt::format("the position has a full row in a section: row {}, columns {} to {}", full[0],
                    section.first, section.last - 1));
  }
}

void read_falling(const JsonValue& pieces, const Setup& setup, Position& position) {
  Field field{position.board, setup.rules.pieces};
  for (const JsonValue& item : pieces.items()) {
    const Seat seat = item.at("seat").integer(seat_range);
    const auto piece = Decoder{&setup.rules.pieces}.read<Piece>(item);
    if (!setup.players.contains(seat))
      item.refuse(fmt::format("a piece is given to seat {}, which is free", seat));
    if (field.falling().contains(seat)) item.refuse(fmt::format("two pieces share seat {}", seat));
    if (!field.fits(piece)) {
      item.refuse(fmt::format("the piece of seat {} does not fit: a cell is settled or off the board", seat));
    }
    if (const SeatSet others = field.covering(piece); !others.empty()) {
      item.refuse(fmt::format("the pieces of seats {} and {} overlap", *others.begin(), seat));
    }
    field.place(seat, piece);
    position.pieces[seat] = piece;
  }
}

Position read_position(const JsonValue& json, const Setup& setup) {
  Position position{{board_width(setup.rules, static_cast<int>(setup.players.size())), setup.rules.height},
                    {}};
  if (const JsonValue* rows = json.find("rows")) read_settled(*rows, setup.rules, position.board);
  if (const JsonValue* pieces = json.find("pieces")) read_falling(*pieces, setup, position);
  return position;
}

Setup read_setup(const JsonValue& header) {
  if (!header.is<JsonValue::Object>()) header.expected("a header, which is an object");
  check_format(header, recording_format);
  Setup setup;
  if (const JsonValue* rules = header.find("rules")) read_value(*rules, setup.rules);
  if (const JsonValue* seed = header.find("seed")) setup.seed = Decoder{}.read<std::uint32_t>(*seed);
  const JsonValue& players = header.at("players");
  Seat seat = 0;
  for (const JsonValue& name : players.items({1, max_seats})) {
    if (!name.is_null()) setup.players[seat] = name.text();
    ++seat;
  }
  if (setup.players.empty()) players.refuse("\"players\" needs at least one name");
  if (const JsonValue* position = header.find("position")) setup.position = read_position(*position, setup);
  return setup;
}

Deed read_deed(const JsonValue& json) {
  const JsonValue* deed = nullptr;
  for (const std::string_view kind : {"action", "join", "leave", "away", "back"}) {
    const JsonValue* found = json.find(kind);
    if (found == nullptr) continue;
    if (deed != nullptr) {
      found->refuse(
          fmt::format(R"(a step holds at most one of action, join, leave, away and back, not "{}" and "{}")",
                      deed->key, kind));
    }
    deed = found;
  }
  if (deed == nullptr) return Wait{};
  if (deed->key == "action") return Act{json.at("seat").integer(seat_range), deed->keyword<Action>()};
  if (deed->key == "join") {
    const JsonValue* seat = json.find("seat");
    return Join{deed->text(), seat != nullptr ? std::optional{seat->integer(seat_range)} : std::nullopt};
  }
  const Seat seat = deed->integer(seat_range);
  if (deed->key == "leave") return Leave{seat};
  return deed->key == "away" ? Deed{Away{seat}} : Deed{Back{seat}};
}

void check_seat(const Deed& deed, SeatSet occupied, const JsonValue& json) {
  std::visit(Overloaded{[](const Wait&) {},
                        [&](const Join& join) {
                          if (join.seat && occupied.contains(*join.seat)) {
                            json.refuse(fmt::format("seat {} is already taken", *join.seat));
                          }
                          if (occupied.size() == max_seats)
                            json.refuse("all 64 seats are taken; there is no 65th");
                        },
                        [&](const auto& other) {
                          if (!occupied.contains(other.seat))
                            json.refuse(fmt::format("seat {} is free", other.seat));
                        }},
             deed);
}

}  // namespace

RecordingReader::RecordingReader(std::istream& in, std::string name) : name_(std::move(name)) {
  reading_file(name_, [&] {
    auto header = parse_next(source_.emplace(in));
    if (!header) throw BadValue{"the file is empty, but a recording starts with a header", 1};
    header_ = std::move(*header);
    setup_ = read_setup(header_);
  });
}

std::optional<Step> RecordingReader::play_next(Game& game, const std::function<void(Step&)>& prepare) {
  std::optional<Step> step;
  reading_file(name_, [&] {
    const auto json = next_value();
    if (!json) return;
    line_ = json->line;
    const JsonValue& tick = json->at("tick");
    step = Step{tick.integer({0, max_ticks}), read_deed(*json)};
    if (step->tick < tick_) tick.refuse(fmt::format("the tick goes down, from {} to {}", tick_, step->tick));
    tick_ = step->tick;
    if (prepare) prepare(*step);
    game.run_until(tick_);
    if (!game.over()) check_seat(step->deed, game.seats(), *json);
    game.apply(step->deed);
  });
  return step;
}

std::optional<JsonValue> RecordingReader::next_value() {
  try {
    return source_ ? parse_next(*source_) : std::nullopt;
  } catch (const CutShort& cut) {
    warning_ = located(name_, cut.line(), "warning: the last step is cut short; the round plays up to it");
    source_.reset();
    return std::nullopt;
  }
}

}  // namespace interlace
