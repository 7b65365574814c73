#include "proto/wire/view_read.hpp"

#include <algorithm>
#include <span>

#include "common/game/field.hpp"
#include "common/game/mode.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/json/rows.hpp"
#include "proto/json/tagged.hpp"

namespace interlace {
namespace {

// A refusal costs far more than the bytes that cause it, so lists in which each item may be refused are cut.
constexpr std::size_t most_settings_read = 128;
constexpr std::size_t most_runs_read = 4096;
constexpr std::size_t most_figures_read = 16;
constexpr std::size_t longest_shape_name = 4 * max_name_length;

/// Reads into a view, and notes there what it had to pass over.
class ViewReader {
 public:
  explicit ViewReader(View& view) : view_(&view) {}

  void read_rules(const JsonValue& snapshot) {
    RulesChange change;
    for (const JsonValue& setting : first(snapshot.at("rules").members(), most_settings_read)) {
      attempt([&] { read_setting(setting, change); });
    }
    view_->rules = changed({}, change);

    std::vector<Shape> shapes;
    for (const JsonValue& member : first(snapshot.at("shapes").members(), max_shapes)) {
      attempt([&] { shapes.push_back(read_rotations(member)); });
    }
    if (shapes.empty()) snapshot.at("shapes").expected("at least one shape that can be read");
    if (!std::ranges::is_permutation(shapes, view_->rules.pieces)) {
      view_->rules.pieces = ShapeSet{std::move(shapes)};
      view_->knows_rules = false;
    }
  }

  void read_board(const JsonValue& rows) {
    const int width = length_of(rows.items(height_range)[0].text());
    if (width < width_range.min || width > width_range.max) rows.refuse("a row must have 5 to 320 cells");
    view_->board = Board{width, static_cast<int>(rows.items().size())};
    int row = 0;
    for (const JsonValue& text : rows.items()) paint_cells({row++, 0}, text.text());
  }

  void read_runs(const JsonValue& runs) {
    for (const JsonValue& run : first(runs.items(), most_runs_read)) {
      attempt([&] {
        const auto& parts = run.items({3, 3});
        paint_cells({parts[0].integer(row_range), parts[1].integer(column_range)}, parts[2].text());
      });
    }
  }

  void read_seats(const JsonValue& seats) {
    for (const JsonValue& item : first(seats.items(), max_seats)) {
      attempt([&] {
        SeatView& seat = view_->find_or_add(item.at("seat").integer(seat_range));
        read_fields(item, seat, view_->rules.pieces);
        if (item.find("name") != nullptr) seat.name = printable(seat.name, 2 * max_name_length);
      });
    }
  }

  void read_crates(const JsonValue& crates) {
    for (const JsonValue& item : first(crates.items(), max_crates)) {
      attempt([&] {
        const int id = item.at("id").integer(a_crate.range);
        auto place = std::ranges::lower_bound(view_->crates, id, {}, &Crate::id);
        const bool is_new = place == view_->crates.end() || place->id != id;
        Crate crate = is_new ? Crate{} : *place;
        if (!is_new) place = view_->crates.erase(place);
        Decoder{&crate_shapes()}.fields(item, crate, is_new);
        view_->crates.insert(place, crate);
      });
    }
  }

  /// A value that cannot be read stays as it was, or becomes null if it may.
  template <Described T>
  void read_fields(const JsonValue& json, T& value, const ShapeSet& shapes) {
    describe(Of<T>{}, [&](std::string_view name, auto member, Spec spec = {}) {
      const JsonValue* found = json.find(name);
      if (found == nullptr) return;
      auto& field = value.*member;
      if constexpr (requires { field.reset(); }) field.reset();
      attempt([&] { read_field(*found, field, shapes, spec); });
    });
  }

  /// Hands the key's value to `read`, if the object has it.
  void with(const JsonValue& json, std::string_view key, const auto& read) {
    if (const JsonValue* found = json.find(key)) attempt([&] { read(*found); });
  }

  /// Drops each piece that has no room, and makes the seats' states agree with their pieces.
  void settle() {
    Field field{view_->board, view_->rules.pieces};
    const auto place = [&](PieceId id, const Piece& piece) {
      const bool has_room = field.has_room(id, piece);
      if (has_room) field.place(id, piece);
      if (!has_room) view_->knows_rules = false;
      return has_room;
    };
    for (SeatView& seat : view_->seats) {
      if (seat.piece && !place(seat.seat, *seat.piece)) seat.piece.reset();
      if (seat.piece.has_value() == (seat.state == SeatState::falling)) continue;
      seat.state = seat.piece ? SeatState::falling : SeatState::waiting;
      view_->knows_rules = false;
    }
    std::erase_if(view_->crates,
                  [&](const Crate& crate) { return !place(crate_piece(crate.id), crate.piece); });
    const auto is_off_board = [&](const Fixture& it) {
      return !view_->board.contains({it.row + it.height - 1, it.columns.last - 1});
    };
    if (std::erase_if(view_->fixtures, is_off_board) > 0) view_->knows_rules = false;
    // A prediction mends a stage's cells, so they must be on the board.
    const SharedStage& stage = view_->rules.stage;
    if (stage &&
        (view_->board.height() != stage->bay.height() || view_->board.width() % stage->bay.width() != 0)) {
      view_->rules.stage = {};
      view_->knows_rules = false;
    }
    if (view_->teams.size() > max_teams) {
      view_->teams.resize(max_teams);
      view_->knows_rules = false;
    }
    if (view_->paused_by) view_->paused_by = printable(*view_->paused_by, 2 * max_name_length);
  }

  /// Makes sure that there is a game to name and, at the end, an outcome, and that they speak of seats that
  /// are there.
  void complete_display() {
    if (!view_->game) view_->game = Shared{brief_of(view_->rules)};
    if (view_->phase == Phase::over && !view_->outcome) view_->outcome = Shared{outcome_of(*view_)};
    SeatSet named = view_->outcome ? view_->outcome->winners | view_->outcome->scorers : SeatSet{};
    if (view_->leader) named.insert(*view_->leader);
    for (const SeatView& seat : view_->seats) named.erase(seat.seat);
    view_->forget(named);
  }

 private:
  template <class T>
  static void read_field(const JsonValue& json, T& field, const ShapeSet& shapes, Spec spec) {
    field = Decoder{&shapes}.read<T>(json, spec);
  }

  void read_field(const JsonValue& json, std::vector<Award>& awards, const ShapeSet& /*shapes*/,
                  Spec /*spec*/) {
    read_each(first(json.items(), max_awards), awards);
  }

  void read_field(const JsonValue& json, std::vector<Figure>& figures, const ShapeSet& /*shapes*/,
                  Spec /*spec*/) {
    read_each(first(json.items(), most_figures_read), figures);
  }

  /// A kind that a newer server has added costs only that item.
  template <class T>
  void read_each(std::span<const JsonValue> items, std::vector<T>& values) {
    values.clear();
    for (const JsonValue& item : items) attempt([&] { values.push_back(Decoder{}.read<T>(item)); });
  }

  static Shape read_rotations(const JsonValue& json) {
    constexpr Range in_box{0, box_size - 1};
    if (json.key.size() > longest_shape_name) json.refuse("a shape's name is too long");
    Shape shape{json.key, {}};
    const auto& rotations = json.items({rotation_count, rotation_count});
    for (int rotation = 0; rotation < rotation_count; ++rotation) {
      for (const JsonValue& cell : rotations[rotation].items({1, std::int64_t{box_size} * box_size})) {
        const auto& pair = cell.items({2, 2});
        shape.rotations[rotation].push_back({pair[0].integer(in_box), pair[1].integer(in_box)});
      }
      std::ranges::sort(shape.rotations[rotation]);
    }
    return shape;
  }

  void attempt(const auto& read) {
    try {
      read();
    } catch (const BadValue&) {
      view_->knows_rules = false;
    }
  }

  std::span<const JsonValue> first(std::span<const JsonValue> items, std::size_t most) {
    if (items.size() > most) view_->knows_rules = false;
    return items.first(std::min(items.size(), most));
  }

  void paint_cells(Cell at, std::string_view text) {
    for (const char32_t character : to_utf32(text)) {
      const auto tile = tile_named(character);
      if (!tile || !view_->board.contains(at)) view_->knows_rules = false;
      if (!view_->board.contains(at)) return;
      view_->board.set(at, tile.value_or(Tile::unowned));
      ++at.col;
    }
  }

  View* view_;
};

std::optional<Event> read_event(const JsonValue& json, const View& view) {
  try {
    auto event = alternative_named<Event>(event_kinds, json.at("kind").text());
    if (!event) return std::nullopt;
    const Decoder decoder{std::holds_alternative<Locked>(*event) ? &view.rules.pieces : &crate_shapes()};
    std::visit([&](auto& it) { decoder.fields(json, it); }, *event);
    return event;
  } catch (const BadValue&) {
    return std::nullopt;
  }
}

std::vector<Event> read_events(const JsonValue* json, const View& view) {
  std::vector<Event> events;
  if (json == nullptr || !json->is<JsonValue::List>()) return events;
  std::size_t rows_left = most_cleared_rows_read;
  for (const JsonValue& item :
       std::span{json->items()}.last(std::min(json->items().size(), most_events_read))) {
    auto event = read_event(item, view);
    if (!event) continue;
    if (auto* clear = std::get_if<Cleared>(&*event)) {
      std::vector<int> rows;
      for (int row = 0; row < view.board.height() && rows.size() < rows_left; ++row) {
        if (std::ranges::find(clear->rows, row) != clear->rows.end()) rows.push_back(row);
      }
      if (rows.empty()) continue;
      rows_left -= rows.size();
      clear->rows = std::move(rows);
    }
    events.push_back(std::move(*event));
  }
  return events;
}

std::vector<Moment> read_moments(const JsonValue* json) {
  std::vector<Moment> moments;
  if (json == nullptr || !json->is<JsonValue::List>()) return moments;
  for (const JsonValue& item :
       std::span{json->items()}.last(std::min(json->items().size(), most_events_read))) {
    try {
      moments.push_back(Decoder{}.read<Moment>(item));
    } catch (const BadValue&) {
      continue;  // such as a kind that a newer server has added
    }
  }
  return moments;
}

State finished(const JsonValue& json, View view) {
  ViewReader reader{view};
  reader.read_fields(json, view, view.rules.pieces);
  reader.with(json, "crates", [&](const JsonValue& crates) { reader.read_crates(crates); });
  reader.settle();
  reader.complete_display();
  std::vector<Event> events = read_events(json.find("events"), view);
  return {std::make_shared<const View>(std::move(view)), std::move(events),
          read_moments(json.find("moments"))};
}

}  // namespace

bool is_of_yard(const JsonValue& json) {
  const JsonValue* flag = json.find("yard");
  return flag != nullptr && Decoder{}.read<bool>(*flag);
}

State read_snapshot(const JsonValue& json) {
  // In a phase that this program lacks, the board is what there is to show.
  View view;
  view.phase = Phase::playing;
  view.is_yard = is_of_yard(json);
  ViewReader reader{view};
  reader.read_rules(json);
  reader.read_board(json.at("rows"));
  reader.read_seats(json.at("seats"));
  return finished(json, std::move(view));
}

State read_update(const JsonValue& json, const View& before) {
  View view = before;
  ViewReader reader{view};
  reader.with(json, "changed_cells", [&](const JsonValue& runs) { reader.read_runs(runs); });
  reader.with(json, "gone", [&](const JsonValue& list) {
    const auto gone = Decoder{}.read<SeatSet>(list);
    std::erase_if(view.seats, [&](const SeatView& seat) { return gone.contains(seat.seat); });
  });
  reader.with(json, "crates_gone", [&](const JsonValue& list) {
    const auto gone = Decoder{}.read<CrateSet>(list);
    std::erase_if(view.crates, [&](const Crate& crate) { return gone.contains(crate.id); });
  });
  reader.with(json, "seats", [&](const JsonValue& seats) { reader.read_seats(seats); });
  return finished(json, std::move(view));
}

}  // namespace interlace
