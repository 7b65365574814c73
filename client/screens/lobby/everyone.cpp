#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/lobby/lobby_parts.hpp"
#include "client/screens/people/people.hpp"
#include "client/ui/page.hpp"

// The lobby's list of players, with what the host decides about them.

namespace interlace {
namespace {

constexpr float side_button_width = 60;
constexpr float handicap_button_width = 40;
constexpr float seat_line_height = 34;
constexpr float least_line_with_strength = 236;

/// With the person, so that the focus does not pass to the next who has the seat.
std::string id_of(std::string_view widget, const SeatView& seat) {
  return fmt::format("{} {} {}", widget, seat.seat, seat.person);
}

/// Cuts those that this window may use off the right of the line. True if there are any.
bool show_side_and_handicap(Ui& ui, Rect& line, const SeatView& seat, Match& match) {
  const bool arranges = match.may(Right::configure);
  const bool gives_handicap = arranges && (match.game().rivals || seat.handicap > 0);
  const bool chooses_side = seat.team && (arranges || match.lineup().seats().contains(seat.seat));
  if (gives_handicap) {
    const ButtonStyle style{.id = id_of("handicap", seat), .size = text_size::note};
    if (button(ui, line.cut_right(handicap_button_width, tight_gap), fmt::format("×{}", seat.handicap + 1),
               style))
      match.send(SetHandicap{seat.seat, (seat.handicap + 1) % (max_handicap + 1), seat.person});
  }
  if (chooses_side) {
    const ButtonStyle style{.id = id_of("side", seat), .size = text_size::note};
    const Team team = *seat.team;
    const Rect area = line.cut_right(side_button_width, tight_gap);
    if (button(ui, area, team_label(ui.tr, team), style))
      match.send(SetTeam{seat.seat, (team + 1) % max_teams, seat.person});
    ui.canvas.fill(area.inset(control_radius, 2).cut_bottom(3), team_color(team));
  }
  return gives_handicap || chooses_side;
}

void show_seat_line(Ui& ui, Rect line, const SeatView& seat, App& app, Match& match) {
  const bool crowded = show_side_and_handicap(ui, line, seat, match);
  const bool removable = seat.bot && match.may(Right::moderate);
  if (row(ui, line, id_of("seat", seat)) && match.may(Right::moderate) &&
      !match.lineup().seats().contains(seat.seat)) {
    removable ? match.send(Kick{.person = seat.person}) : app.open(players_screen(app, match));
  }
  line = line.inset(8, 0);
  const auto mark = [&](Sprite sprite, Color color) {
    ui.canvas.sprite(sprite, line.cut_right(icon_size, small_gap), color);
  };
  const auto points = cup_points_of(match.view(), seat.seat);
  if (points) {
    const TextStyle style{text_size::note, palette::gold, Align::right, true};
    const std::string text =
        crowded ? std::to_string(*points) : ui.tr.plural("{} point", "{} points", *points);
    ui.canvas.text(text, line.cut_right(ui.canvas.width_of(text, style) + 1, small_gap), style);
  }
  if (removable) mark(Sprite::cross, palette::faint);
  if (seat.strength && line.w > least_line_with_strength)
    ui.canvas.text(label_of(ui.tr, *seat.strength), line.cut_right(64, small_gap),
                   {text_size::note, palette::dim, Align::right});
  if (seat.ready && is_present(seat) && !crowded && !points) {
    ui.canvas.text(ui.tr("Ready"), line.cut_right(56, tight_gap),
                   {text_size::note, palette::good, Align::right, true});
  }
  if (!is_present(seat) && !crowded) {
    ui.canvas.text(ui.tr("Away"), line.cut_right(56, tight_gap),
                   {text_size::note, palette::faint, Align::right});
  }
  if (seat.ready) mark(Sprite::check, palette::good);
  if (seat.muted) mark(Sprite::muted, palette::bad);
  if (match.view().host == seat.seat && match.is_networked()) mark(Sprite::crown, palette::accent);
  draw_name(ui, line, seat,
            {text_size::body, is_present(seat) ? palette::text : palette::faint, Align::left,
             match.lineup().seats().contains(seat.seat)});
}

/// What the host has of these: a button in the corner, and a line that is cut off the bottom of the panel.
void show_fairness(Ui& ui, const Rect& corner, Rect& rest, Match& match) {
  const Translator& tr = ui.tr;
  const View& view = match.view();
  if (!match.may(Right::configure) || !match.game().rivals) return;
  if (match.game().teams && button(ui, corner, tr("Deal the sides evenly"), {.size = text_size::note})) {
    for (const SeatView& seat : view.seats) {
      if (seat.team) match.send(SetTeam{seat.seat, std::nullopt, seat.person});
    }
  }
  ui.canvas.text(tr("Handicap: ×2 makes a player's points count twice."), rest.cut_bottom(icon_size),
                 {text_size::caption, palette::faint});
}

}  // namespace

std::string readiness_label(const Translator& tr, const View& view) {
  const auto is_ready = [](const SeatView& seat) { return is_present(seat) && (seat.ready || seat.bot); };
  const auto present = static_cast<int>(std::ranges::count_if(view.seats, is_present));
  return tr("{}, {} ready", players_label(tr, present), std::ranges::count_if(view.seats, is_ready));
}

void show_everyone(Ui& ui, const Rect& area, App& app, Match& match) {
  const auto& seats = match.view().seats;
  const int count = static_cast<int>(seats.size());
  Rect rest = panel(ui.canvas, area);
  Rect heading = rest.cut_top(label_height, tight_gap);
  const bool deals = match.may(Right::configure) && match.game().teams;
  const Rect corner = deals ? heading.cut_right(heading.w / 2, small_gap) : Rect{};
  ui.canvas.text(readiness_label(ui.tr, match.view()), heading.inset(2, 0),
                 {text_size::note, palette::accent, Align::left, true});
  Rect bots = match.may(Right::moderate) ? rest.cut_bottom(seat_line_height - tight_gap, tight_gap) : Rect{};
  const bool may_switch = match.may(Right::configure) && match.is_networked();
  const Rect host_only = may_switch ? rest.cut_bottom(seat_line_height - tight_gap, tight_gap) : Rect{};
  show_fairness(ui, corner, rest, match);
  list(ui, rest, "seats", count, seat_line_height,
       [&](int index, const Rect& line) { show_seat_line(ui, line, seats[index], app, match); });
  if (!match.may(Right::moderate)) return;
  if (may_switch && toggle(ui, host_only, ui.tr("Only I may start and pause"), match.view().host_only))
    match.send(SetHostOnly{!match.view().host_only});
  ui.canvas.text(ui.tr("Add a bot"), bots.cut_left(84, tight_gap), {text_size::note, palette::dim});
  for (const Strength strength : every<Strength>()) {
    const ButtonStyle style{.enabled = count < max_seats, .size = text_size::note};
    if (button(ui, bots.column(static_cast<int>(strength), keyword_count<Strength>, small_gap),
               label_of(ui.tr, strength), style)) {
      match.send(AddBot{strength});
    }
  }
}

}  // namespace interlace
