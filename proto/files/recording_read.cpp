#include <fmt/format.h>

#include <utility>

#include "common/base/overloaded.hpp"
#include "proto/files/recording.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/files/score_codec.hpp"
#include "proto/files/stage_things.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/json_parse.hpp"
#include "proto/json/rows.hpp"

namespace interlace {
namespace {

void read_settled(const JsonValue& rows, const Rules& rules, Board& board) {
  paint_bottom_rows(board, rows);
  for (const Columns section : sections_of(board.width(), rules.section_width)) {
    const std::vector<int> full = rows_to_clear(rules.stage, board, section);
    if (full.empty()) continue;
    rows.children[full[0] - (board.height() - rows.children.size())].refuse(
        fmt::format("the position has a full row in a section: row {}, columns {} to {}", full[0],
                    section.first, section.last - 1));
  }
}

void read_falling(const JsonValue& pieces, const Setup& setup, Field& field, Position& position) {
  for (const JsonValue& item : pieces.items()) {
    const Seat seat = item.at("seat").integer(seat_range);
    const auto piece = Decoder{&setup.rules.pieces}.read<Piece>(item);
    if (!setup.players.contains(seat))
      item.refuse(fmt::format("a piece is given to seat {}, which is free", seat));
    if (field.falling().contains(seat)) item.refuse(fmt::format("two pieces share seat {}", seat));
    if (!field.fits(piece)) {
      item.refuse(fmt::format("the piece of seat {} does not fit: a cell is settled or off the board", seat));
    }
    if (const PieceSet others = field.covering(piece); !others.empty()) {
      item.refuse(fmt::format("the pieces of seats {} and {} overlap", *others.begin(), seat));
    }
    field.place(seat, piece);
    position.pieces[seat] = piece;
  }
}

void read_placed_crates(const JsonValue& crates, const Rules& rules, Field& field, Position& position) {
  for (const JsonValue& item : crates.items({0, max_crates})) {
    if (!has_crates(rules)) item.refuse("only the modes cargo and tug have crates");
    Crate crate{static_cast<int>(position.crates.size()), Decoder{&crate_shapes()}.read<Piece>(item)};
    if (const JsonValue* dock = item.find("dock")) Decoder{}.read(*dock, crate.dock, {});
    read_freight(item, crate.kind, crate.weight);
    if (const JsonValue* until = item.find("hangs_until")) Decoder{}.read(*until, crate.hangs_until, a_tick);
    if (crate.dock && crate.dock->last > field.board().width())
      item.refuse("the dock reaches outside the board");
    if (!field.has_room(crate_piece(crate.id), crate.piece)) {
      item.refuse("the crate has no room: a cell is settled, off the board or another piece's");
    }
    field.place(crate_piece(crate.id), crate.piece);
    position.crates.push_back(crate);
  }
}

Position read_position(const JsonValue& json, const Setup& setup) {
  Position position{first_board(setup.rules, static_cast<int>(setup.players.size()))};
  if (const JsonValue* rows = json.find("rows")) read_settled(*rows, setup.rules, position.board);
  Field field{position.board, setup.rules.pieces};
  if (const JsonValue* pieces = json.find("pieces")) read_falling(*pieces, setup, field, position);
  if (const JsonValue* crates = json.find("crates"))
    read_placed_crates(*crates, setup.rules, field, position);
  return position;
}

std::map<Seat, int> read_by_seat(const JsonValue* list, Range range, const Setup& setup) {
  std::map<Seat, int> values;
  if (list == nullptr) return values;
  Seat seat = 0;
  for (const JsonValue& item : list->items({0, max_seats})) {
    if (!item.is_null() && setup.players.contains(seat)) values[seat] = item.integer(range);
    ++seat;
  }
  return values;
}

void read_setup(const JsonValue& header, Setup& setup) {
  if (const JsonValue* seed = header.find("seed")) setup.seed = Decoder{}.read<std::uint32_t>(*seed);
  const JsonValue& players = header.at("players");
  Seat seat = 0;
  for (const JsonValue& name : players.items({1, max_seats})) {
    if (!name.is_null()) setup.players[seat] = name.text();
    ++seat;
  }
  if (setup.players.empty()) players.refuse("\"players\" needs at least one name");
  if (const JsonValue* position = header.find("position")) setup.position = read_position(*position, setup);
  setup.teams = read_by_seat(header.find("teams"), team_range, setup);
  setup.handicaps = read_by_seat(header.find("handicaps"), handicap_range, setup);
  if (const JsonValue* order = header.find("lane_order")) {
    for (const JsonValue& item : order->items({0, max_seats}))
      setup.lane_order.push_back(item.integer(seat_range));
  }
}

Join read_join(const JsonValue& json) {
  Join join{json.at("join").text()};
  if (const JsonValue* seat = json.find("seat")) join.seat = seat->integer(seat_range);
  if (const JsonValue* team = json.find("team")) Decoder{}.read(*team, join.team, {team_range});
  if (const JsonValue* handicap = json.find("handicap")) join.handicap = handicap->integer(handicap_range);
  return join;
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
  if (deed->key == "join") return read_join(json);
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

/// It plays no part in the round, so a wrong one is no fault.
std::optional<RoundResult> result_in(const JsonValue& step) {
  const JsonValue* json = step.find("result");
  if (json == nullptr) return std::nullopt;
  try {
    auto result = Decoder{}.read<RoundResult>(*json);
    make_safe(result);
    return result;
  } catch (const BadValue&) {
    return std::nullopt;
  }
}

}  // namespace

RecordingReader::RecordingReader(std::istream& in, std::string name) : name_(std::move(name)) {
  reading_file(name_, [&] {
    auto header = parse_next(source_.emplace(in));
    if (!header) throw BadValue{"the file is empty, but a recording starts with a header", 1};
    header_ = std::move(*header);
    if (!header_.is<JsonValue::Object>()) header_.expected("a header, which is an object");
    check_format(header_, recording_format);
    recorded_ = RecordedRules{header_};
    recorded_.drop_later_keys(header_);
    setup_.rules = recorded_.rules();
    read_setup(header_, setup_);
  });
}

std::optional<Step> RecordingReader::play_next(Game& game, const std::function<void(Step&)>& prepare) {
  std::optional<Step> step;
  reading_file(name_, [&] {
    auto json = next_value();
    if (!json) return;
    recorded_.drop_later_keys(*json);
    line_ = json->line;
    const JsonValue& tick = json->at("tick");
    step = Step{tick.integer({0, max_ticks}), read_deed(*json)};
    if (step->tick < tick_) tick.refuse(fmt::format("the tick goes down, from {} to {}", tick_, step->tick));
    tick_ = step->tick;
    result_ = result_in(*json);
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
