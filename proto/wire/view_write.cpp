#include "proto/wire/view_write.hpp"

#include <algorithm>
#include <ranges>

#include "common/game/mode.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/json/rows.hpp"

namespace interlace {
namespace {

/// A list under a key that is left out while the list is empty.
template <class Items, class Write>
void write_if_any(JsonWriter& out, std::string_view key, const Items& items, const Write& write) {
  if (std::ranges::empty(items)) return;
  out.key(key).list([&] {
    for (const auto& item : items) write(item);
  });
}

void write_event_fields(Encoder& encoder, const Event& event) {
  encoder.field("kind", event_kinds[event.index()]);
  std::visit([&](const auto& it) { encoder.fields(it); }, event);
}

void write_event(JsonWriter& out, Encoder& encoder, const Event& event) {
  out.object([&] { write_event_fields(encoder, event); });
}

void write_state(JsonWriter& out, Encoder& encoder, const View& view) {
  encoder.fields(view);
  write_rows(out.key("rows"), view.board);
  encoder.field("seats", view.seats);
  encoder.field("crates", view.crates);
}

/// Writes the first field, which says what the object is about, and the others that differ.
template <class T>
void write_differences(Encoder& encoder, const T& before, const T& after) {
  bool first = true;
  describe(Of<T>{}, [&](std::string_view name, auto member, Spec spec = {}) {
    if (std::exchange(first, false) || before.*member != after.*member)
      encoder.field(name, after.*member, spec);
  });
}

struct Run {
  Cell from;
  std::span<const Tile> tiles;
};

std::vector<Run> changed_runs(const Board& before, const Board& after) {
  // Unchanged cells cost a byte each, and a new run about twelve.
  constexpr int longest_gap = 12;
  std::vector<Run> runs;
  if (before == after) return runs;
  for (int row = 0; row < after.height(); ++row) {
    const auto was = before.row(row);
    const auto now = after.row(row);
    if (same_tiles(was, now)) continue;
    for (int col = 0; col < after.width(); ++col) {
      if (was[col] == now[col]) continue;
      const bool extends = !runs.empty() && runs.back().from.row == row &&
                           col - runs.back().from.col - std::ssize(runs.back().tiles) <= longest_gap;
      if (!extends) runs.push_back({{row, col}, {}});
      runs.back().tiles = now.subspan(runs.back().from.col, col + 1 - runs.back().from.col);
    }
  }
  return runs;
}

struct ListKeys {
  std::string_view changed;
  std::string_view gone;
};

/// For seats and crates, each of which has a number from 0 to 63.
template <class Item>
void write_item_changes(JsonWriter& out, Encoder& encoder, ListKeys keys, const std::vector<Item>& before,
                        const std::vector<Item>& after, int Item::* number) {
  BySeat<const Item*> was{};
  SeatSet gone;
  for (const Item& item : before) {
    was[item.*number] = &item;
    gone.insert(item.*number);
  }
  std::vector<const Item*> changed;
  for (const Item& item : after) {
    gone.erase(item.*number);
    if (was[item.*number] == nullptr || *was[item.*number] != item) changed.push_back(&item);
  }
  if (!gone.empty()) encoder.field(keys.gone, gone);
  write_if_any(out, keys.changed, changed, [&](const Item* item) {
    const Item* old = was[item->*number];
    out.object([&] { old != nullptr ? write_differences(encoder, *old, *item) : encoder.fields(*item); });
  });
}

void write_news(JsonWriter& out, Encoder& encoder, std::span<const Event> events,
                std::span<const Moment> moments) {
  write_if_any(out, "events", events, [&](const Event& event) { write_event(out, encoder, event); });
  if (!moments.empty()) encoder.field("moments", moments);
}

bool needs_snapshot(const View& before, const View& after) {
  return before.phase != after.phase || before.rules != after.rules ||
         before.board.width() != after.board.width() || before.board.height() != after.board.height();
}

}  // namespace

void write_shapes(JsonWriter& out, const ShapeSet& shapes) {
  Encoder encoder{out};
  out.object([&] {
    for (const Shape& shape : shapes) {
      out.key(shape.name).list([&] {
        for (const auto& cells : shape.rotations) {
          out.list([&] {
            for (const Cell cell : cells) encoder.write(std::array{cell.row, cell.col});
          });
        }
      });
    }
  });
}

std::string encode_snapshot(const View& view, std::span<const Event> events,
                            std::span<const Moment> moments) {
  JsonWriter out;
  Encoder encoder{out, &view.rules.pieces};
  out.object([&] {
    encoder.field("type", "snapshot");
    if (view.is_yard) encoder.field("yard", true);
    encoder.field("rules", view.rules);
    write_shapes(out.key("shapes"), view.rules.pieces);
    if (has_crates(view.rules)) write_shapes(out.key("crate_shapes"), crate_shapes());
    write_state(out, encoder, view);
    out.key("events").list([&] {
      for (const Event& event : events) write_event(out, encoder, event);
    });
    if (!moments.empty()) encoder.field("moments", moments);
  });
  return out.take_line();
}

std::string encode_change(const View& before, const View& after, std::span<const Event> events,
                          std::span<const Moment> moments) {
  if (needs_snapshot(before, after)) return encode_snapshot(after, events, moments);
  JsonWriter out;
  Encoder encoder{out, &after.rules.pieces};
  out.object([&] {
    encoder.field("type", "update");
    if (after.is_yard) encoder.field("yard", true);
    write_differences(encoder, before, after);
    write_if_any(out, "changed_cells", changed_runs(before.board, after.board), [&](const Run& run) {
      out.list([&] {
        out.number(run.from.row);
        out.number(run.from.col);
        out.text(row_text(run.tiles));
      });
    });
    write_item_changes(out, encoder, {"seats", "gone"}, before.seats, after.seats, &SeatView::seat);
    write_item_changes(out, encoder, {"crates", "crates_gone"}, before.crates, after.crates, &Crate::id);
    write_news(out, encoder, events, moments);
  });
  return out.take_line();
}

std::string encode_moves(std::span<const SeatView* const> seats_before,
                         const std::vector<Crate>* crates_before, const View& after,
                         std::span<const Event> events, std::span<const Moment> moments) {
  JsonWriter out;
  Encoder encoder{out, &after.rules.pieces};
  auto changed =
      seats_before | std::views::filter([&](const SeatView* old) { return *old != *after.find(old->seat); });
  out.object([&] {
    encoder.field("type", "update");
    if (after.is_yard) encoder.field("yard", true);
    encoder.field("tick", after.tick);
    if (!changed.empty()) {
      out.key("seats").list([&] {
        for (const SeatView* old : changed)
          out.object([&] { write_differences(encoder, *old, *after.find(old->seat)); });
      });
    }
    if (crates_before != nullptr)
      write_item_changes(out, encoder, {"crates", "crates_gone"}, *crates_before, after.crates, &Crate::id);
    write_news(out, encoder, events, moments);
  });
  return out.take_line();
}

std::string encode_event(const Event& event, int tick, const ShapeSet& shapes) {
  JsonWriter out;
  Encoder encoder{out, &shapes};
  out.object([&] {
    encoder.field("tick", tick);
    write_event_fields(encoder, event);
  });
  return out.take_line();
}

std::string encode_state(const View& view) {
  JsonWriter out;
  Encoder encoder{out, &view.rules.pieces};
  out.object([&] { write_state(out, encoder, view); });
  return out.take_line();
}

}  // namespace interlace
