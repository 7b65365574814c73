#pragma once

#include "common/game/event.hpp"
#include "common/game/view.hpp"
#include "proto/json/fields.hpp"

namespace interlace {

inline constexpr Range row_range{0, height_range.max - 1};

void describe(Of<Piece> /*tag*/, const auto& field) {
  field("shape", &Piece::shape, a_shape);
  field("row", &Piece::row, Spec{{1 - box_size, height_range.max - 1}});
  field("col", &Piece::col, Spec{{1 - box_size, width_range.max - 1}});
  field("rotation", &Piece::rotation, Spec{{0, rotation_count - 1}, false});
}

/// Counts that the rules add to. The margin below 2⁶³ keeps a prediction from overflowing them.
inline constexpr Spec a_total{{0, std::int64_t{1} << 62U}};

void describe(Of<Tally> /*tag*/, const auto& field) {
  field("cells_cleared", &Tally::cells_cleared, a_total);
  field("pieces", &Tally::pieces, a_total);
  field("pushes_given", &Tally::pushes_given, a_total);
  field("pushes_taken", &Tally::pushes_taken, a_total);
}

void describe(Of<SeatView> /*tag*/, const auto& field) {
  field("seat", &SeatView::seat, a_seat);
  field("name", &SeatView::name);
  field("state", &SeatView::state);
  field("away", &SeatView::away);
  field("score", &SeatView::score, a_total);
  field("piece", &SeatView::piece);
  field("next", &SeatView::next, a_shape);
  field("held", &SeatView::held, a_shape);
  field("ack", &SeatView::ack);
  field("serial", &SeatView::serial, a_total);
  field("lifts", &SeatView::lifts, Spec{{0, 2'000'000'000}});
  field("can_hold", &SeatView::can_hold);
  field("bot", &SeatView::bot);
  field("strength", &SeatView::strength, may_omit);
  field("ready", &SeatView::ready, may_omit);
  field("muted", &SeatView::muted, may_omit);
  field("pauses_left", &SeatView::pauses_left, may_omit);
  field("tally", &SeatView::tally, may_omit);
}

/// The plain keys. The rules, the rows and the seats have code of their own.
void describe(Of<View> /*tag*/, const auto& field) {
  field("tick", &View::tick, Spec{{0, max_ticks}});
  field("phase", &View::phase);
  field("paused", &View::paused);
  field("paused_by", &View::paused_by, may_omit);
  field("pause_locked", &View::pause_locked, may_omit);
  field("countdown", &View::countdown);
  field("host", &View::host, a_seat);
  field("host_only", &View::host_only, may_omit);
  field("score", &View::score, a_total);
  field("lines", &View::lines, Spec{{0, 2'000'000'000}});
  field("level", &View::level, Spec{{1, max_level}});
}

/// The `kind` of each alternative of Event, in order.
inline constexpr auto event_kinds =
    std::to_array<std::string_view>({"push", "blocked", "lock", "clear", "out", "revive"});

void describe(Of<Pushed> /*tag*/, const auto& field) {
  field("seat", &Pushed::seat, a_seat);
  field("action", &Pushed::action);
  field("moved", &Pushed::moved);
}

void describe(Of<Blocked> /*tag*/, const auto& field) {
  field("seat", &Blocked::seat, a_seat);
  field("action", &Blocked::action);
  field("by", &Blocked::by);
}

void describe(Of<Locked> /*tag*/, const auto& field) {
  field("seat", &Locked::seat, a_seat);
  field("piece", &Locked::piece, may_omit);
}

void describe(Of<Cleared> /*tag*/, const auto& field) {
  field("section", &Cleared::section, Spec{{0, width_range.max / width_range.min - 1}});
  field("rows", &Cleared::rows, Spec{row_range});
}

void describe(Of<WentOut> /*tag*/, const auto& field) {
  field("seat", &WentOut::seat, a_seat);
}

void describe(Of<Revived> /*tag*/, const auto& field) {
  field("seat", &Revived::seat, a_seat);
}

}  // namespace interlace
