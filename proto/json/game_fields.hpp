#pragma once

#include "common/game/event.hpp"
#include "common/game/view.hpp"
#include "proto/json/display_fields.hpp"
#include "proto/json/fields.hpp"

namespace interlace {

inline constexpr Range row_range{0, height_range.max - 1};
inline constexpr Range column_range{0, width_range.max - 1};
inline constexpr Range team_range{0, max_teams - 1};
inline constexpr Range handicap_range{0, max_handicap};
inline constexpr Spec a_crate{{0, max_crates - 1}};
inline constexpr Spec a_table{{1, max_tables}, false};
inline constexpr Spec a_table_size{{0, max_seats}, false};
inline constexpr Spec an_auto_next{{0, max_auto_next_seconds}, false};

/// As `{"col": 3, "width": 4}`.
void write_value(JsonWriter& out, Columns columns);
void read_value(const JsonValue& json, Columns& columns);
void write_value(JsonWriter& out, const TeamStanding& team);
void read_value(const JsonValue& json, TeamStanding& team);
void write_value(JsonWriter& out, const Shared<Campaign>& campaign);
void read_value(const JsonValue& json, Shared<Campaign>& campaign);
void write_value(JsonWriter& out, const Shared<Cup>& cup);
void read_value(const JsonValue& json, Shared<Cup>& cup);

void describe(Of<Piece> /*tag*/, const auto& field) {
  field("shape", &Piece::shape, a_shape);
  field("row", &Piece::row, Spec{{1 - box_size, height_range.max - 1}});
  field("col", &Piece::col, Spec{{1 - box_size, width_range.max - 1}});
  field("rotation", &Piece::rotation, Spec{{0, rotation_count - 1}, false});
}

/// Counts that the rules add to. The margin below 2⁶³ keeps a prediction from overflowing them.
inline constexpr Spec a_total{{0, std::int64_t{1} << 62U}};
inline constexpr Spec a_count{{0, 1'000'000'000}};

void describe(Of<Tally> /*tag*/, const auto& field) {
  field("cells_cleared", &Tally::cells_cleared, a_total);
  field("pieces", &Tally::pieces, a_total);
  field("pushes_given", &Tally::pushes_given, a_total);
  field("pushes_taken", &Tally::pushes_taken, a_total);
  constexpr Spec added{a_total.range, false};
  field("deliveries", &Tally::deliveries, added);
  field("steals", &Tally::steals, added);
  field("assists", &Tally::assists, added);
  field("knockouts", &Tally::knockouts, added);
}

void describe(Of<Award> /*tag*/, const auto& field) {
  field("kind", &Award::kind);
  field("seat", &Award::seat, a_seat);
  field("count", &Award::count, Spec{{1, a_total.range.max}});
  field("place", &Award::place, Spec{{1, max_seats}});
}

inline constexpr Spec a_weight{{1, max_weight}, false};
inline constexpr Spec a_wire{{0, 9999}, false};
/// What is due after the longest round has a tick too.
inline constexpr Spec a_tick{{0, 2 * max_ticks}, false};

void describe(Of<Cell> /*tag*/, const auto& field) {
  field("row", &Cell::row, Spec{row_range});
  field("col", &Cell::col, Spec{column_range});
}

void describe(Of<Crate> /*tag*/, const auto& field) {
  field("id", &Crate::id, a_crate);
  field("piece", &Crate::piece);
  field("dock", &Crate::dock);
  field("handlers", &Crate::handlers);
  field("kind", &Crate::kind, may_omit);
  field("weight", &Crate::weight, a_weight);
  field("dock_row", &Crate::dock_row, Spec{row_range, false});
  field("hangs_until", &Crate::hangs_until, a_tick);
  field("winched", &Crate::winched, may_omit);
  field("cracks", &Crate::cracks, Spec{{0, 9}, false});
  field("owner", &Crate::owner, Spec{seat_range, false});
  field("needs", &Crate::needs, a_weight);
  field("behind", &Crate::behind, may_omit);
  field("gap", &Crate::gap, may_omit);
  field("wire", &Crate::wire, a_wire);
  field("ticks", &Crate::ticks, a_tick);
  field("move", &Crate::move, may_omit);
  field("reach", &Crate::reach, Spec{column_range, false});
  field("out", &Crate::out, Spec{column_range, false});
  field("beat_at", &Crate::beat_at, a_tick);
}

void describe(Of<Fixture> /*tag*/, const auto& field) {
  field("kind", &Fixture::kind);
  field("row", &Fixture::row, Spec{row_range});
  field("height", &Fixture::height, Spec{{1, height_range.max}});
  field("columns", &Fixture::columns);
  field("wire", &Fixture::wire, a_wire);
  field("ticks", &Fixture::ticks, a_tick);
  field("on", &Fixture::on);
  field("until", &Fixture::until, a_tick);
  field("by", &Fixture::by);
}

void describe(Of<Haul> /*tag*/, const auto& field) {
  field("delivered", &Haul::delivered, a_count);
  field("lost", &Haul::lost, a_count);
  field("streak", &Haul::streak, a_count);
  field("most_lives", &Haul::most_lives, Spec{{0, lives_range.max}});
  field("rows_to_life", &Haul::rows_to_life, Spec{{0, width_range.max}});
  field("total", &Haul::total, a_count);
  field("stars", &Haul::stars, Spec{{0, max_stars}});
  field("broken", &Haul::broken, Spec{a_count.range, false});
  field("too_heavy", &Haul::too_heavy, Spec{a_count.range, false});
}

void describe(Of<SeatView> /*tag*/, const auto& field) {
  field("seat", &SeatView::seat, a_seat);
  field("name", &SeatView::name);
  field("person", &SeatView::person, may_omit);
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
  field("can_shove", &SeatView::can_shove, may_omit);
  field("team", &SeatView::team, Spec{team_range, false});
  field("handicap", &SeatView::handicap, Spec{handicap_range, false});
  field("lane", &SeatView::lane, Spec{column_range, false});
  field("back_at", &SeatView::back_at, Spec{{0, max_ticks}, false});
  field("bot", &SeatView::bot);
  field("strength", &SeatView::strength, may_omit);
  field("ready", &SeatView::ready, may_omit);
  field("muted", &SeatView::muted, may_omit);
  field("idle", &SeatView::idle, may_omit);
  field("pauses_left", &SeatView::pauses_left, may_omit);
  field("waits_for", &SeatView::waits_for, may_omit);
  field("tally", &SeatView::tally, may_omit);
  field("danger", &SeatView::danger, Spec{{0, most_danger}, false});
  field("alarm", &SeatView::alarm, may_omit);
}

void describe(Of<CupStanding> /*tag*/, const auto& field) {
  field("name", &CupStanding::name);
  field("points", &CupStanding::points, a_count);
  field("gained", &CupStanding::gained, Spec{a_count.range, false});
  field("seat", &CupStanding::seat, Spec{seat_range, false});
  field("line", &CupStanding::line, may_omit);
  field("place", &CupStanding::place, may_omit);
}

void describe(Of<HallView> /*tag*/, const auto& field) {
  field("size", &HallView::size, a_table_size);
  field("table", &HallView::table, a_table);
  field("tables", &HallView::tables, a_table);
  field("players", &HallView::players, a_count);
  field("playing", &HallView::playing, a_count);
  field("place", &HallView::place, a_table);
  field("top", &HallView::top);
  field("ends_in", &HallView::ends_in, a_count);
}

void describe(Of<Campaign> /*tag*/, const auto& field) {
  field("stars", &Campaign::stars, Spec{{0, max_stars}});
  field("open", &Campaign::open, a_count);
  field("all_open", &Campaign::all_open);
  field("next", &Campaign::next);
}

void describe(Of<Cup> /*tag*/, const auto& field) {
  field("rounds", &Cup::rounds, Spec{{1, max_cup_rounds}});
  field("played", &Cup::played, Spec{{0, max_cup_rounds}});
  field("mix", &Cup::mix, may_omit);
  field("standings", &Cup::standings);
}

/// The plain keys. The rules, the rows, the seats and the crates have code of their own.
void describe(Of<View> /*tag*/, const auto& field) {
  field("tick", &View::tick, Spec{{0, max_ticks}});
  field("phase", &View::phase);
  field("paused", &View::paused);
  field("paused_by", &View::paused_by, may_omit);
  field("pause_locked", &View::pause_locked, may_omit);
  field("countdown", &View::countdown);
  field("demo", &View::demo, may_omit);
  field("host", &View::host, a_seat);
  field("host_only", &View::host_only, may_omit);
  field("locked", &View::locked, may_omit);
  field("chat", &View::chat, may_omit);
  field("listed", &View::listed, may_omit);
  field("names", &View::names, may_omit);
  field("auto_next", &View::auto_next, an_auto_next);
  field("next_in", &View::next_in, an_auto_next);
  field("hall", &View::hall, may_omit);
  field("cup", &View::cup, may_omit);
  field("campaign", &View::campaign, may_omit);
  field("score", &View::score, a_total);
  field("lines", &View::lines, Spec{{0, 2'000'000'000}});
  field("level", &View::level, Spec{{1, max_level}});
  field("lives", &View::lives, Spec{{0, lives_range.max}, false});
  field("haul", &View::haul, may_omit);
  field("teams", &View::teams, may_omit);
  field("fixtures", &View::fixtures, may_omit);
  field("awards", &View::awards, may_omit);
  field("game", &View::game, may_omit);
  field("figures", &View::figures, may_omit);
  field("outcome", &View::outcome, may_omit);
  field("leader", &View::leader, Spec{seat_range, false});
  field("alarm", &View::alarm, may_omit);
}

/// The `kind` of each alternative of Event, in order.
inline constexpr auto event_kinds = std::to_array<std::string_view>(
    {"push",       "blocked", "lock",  "clear",    "out",   "revive", "crate",       "delivery",
     "crate_lost", "life",    "star",  "knockout", "steal", "assist", "lanes",       "sudden_death",
     "strain",     "unhook",  "winch", "crack",    "blast", "gate",   "ram_warning", "ram"});

void describe(Of<Pushed> /*tag*/, const auto& field) {
  field("seat", &Pushed::seat, a_seat);
  field("action", &Pushed::action);
  field("moved", &Pushed::moved);
  field("crates", &Pushed::crates, may_omit);
}

void describe(Of<Blocked> /*tag*/, const auto& field) {
  field("seat", &Blocked::seat, a_seat);
  field("action", &Blocked::action);
  field("by", &Blocked::by);
  field("crates", &Blocked::crates, may_omit);
}

void describe(Of<Locked> /*tag*/, const auto& field) {
  field("seat", &Locked::seat, a_seat);
  field("piece", &Locked::piece, may_omit);
  field("sank", &Locked::sank, may_omit);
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

void describe(Of<CrateCame> /*tag*/, const auto& field) {
  field("crate", &CrateCame::crate, a_crate);
}

void describe(Of<Delivered> /*tag*/, const auto& field) {
  field("crate", &Delivered::crate, a_crate);
  field("piece", &Delivered::piece);
  field("by", &Delivered::by);
  field("points", &Delivered::points, a_total);
  field("team", &Delivered::team, Spec{team_range});
}

void describe(Of<CrateLost> /*tag*/, const auto& field) {
  field("crate", &CrateLost::crate, a_crate);
  field("piece", &CrateLost::piece);
  field("broken", &CrateLost::broken, may_omit);
}

void describe(Of<LifeWon> /*tag*/, const auto& field) {
  field("lives", &LifeWon::lives, Spec{lives_range});
}

void describe(Of<StarEarned> /*tag*/, const auto& field) {
  field("stars", &StarEarned::stars, Spec{{1, max_stars}});
}

void describe(Of<KnockedOut> /*tag*/, const auto& field) {
  field("seat", &KnockedOut::seat, a_seat);
  field("lane", &KnockedOut::lane);
  field("points", &KnockedOut::points, a_total);
}

void describe(Of<Stole> /*tag*/, const auto& field) {
  field("seat", &Stole::seat, a_seat);
  field("from", &Stole::from, a_seat);
}

void describe(Of<Assisted> /*tag*/, const auto& field) {
  field("seat", &Assisted::seat, a_seat);
  field("to", &Assisted::to, a_seat);
}

void describe(Of<Strained> /*tag*/, const auto& field) {
  field("seat", &Strained::seat, a_seat);
  field("action", &Strained::action);
  field("crate", &Strained::crate, a_crate);
  field("pushers", &Strained::pushers, a_count);
  field("needs", &Strained::needs, a_count);
}

void describe(Of<Unhooked> /*tag*/, const auto& field) {
  field("crate", &Unhooked::crate, a_crate);
}

void describe(Of<Winched> /*tag*/, const auto& field) {
  field("crate", &Winched::crate, a_crate);
}

void describe(Of<Cracked> /*tag*/, const auto& field) {
  field("crate", &Cracked::crate, a_crate);
  field("cracks", &Cracked::cracks, a_count);
}

void describe(Of<Blasted> /*tag*/, const auto& field) {
  field("crate", &Blasted::crate, a_crate);
  field("piece", &Blasted::piece);
  field("cells", &Blasted::cells, a_count);
  field("by", &Blasted::by);
}

void describe(Of<GateSwung> /*tag*/, const auto& field) {
  field("fixture", &GateSwung::fixture, a_count);
  field("open", &GateSwung::open);
}

void describe(Of<RamWarned> /*tag*/, const auto& field) {
  field("crate", &RamWarned::crate, a_crate);
}

void describe(Of<Rammed> /*tag*/, const auto& field) {
  field("crate", &Rammed::crate, a_crate);
  field("action", &Rammed::action);
  field("moved", &Rammed::moved);
  field("crates", &Rammed::crates);
  field("refused", &Rammed::refused);
}

void describe(Of<LanesMoved> /*tag*/, const auto& /*field*/) {}
void describe(Of<SuddenDeath> /*tag*/, const auto& /*field*/) {}

}  // namespace interlace
