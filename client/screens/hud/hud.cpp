#include "client/screens/hud/hud.hpp"

#include "client/draw/board/tiles.hpp"
#include "client/languages/labels.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

/// Why the seat has no piece, if it is for more than a moment.
std::string absence_of(const Translator& tr, const SeatView& seat, const View& view) {
  if (seat.waits_for == WaitsFor::next_round) return tr("You play in the next round.");
  if (seat.state == SeatState::benched) return tr("Waiting for room on the board");
  if (seat.state == SeatState::out && seat.back_at) {
    return tr("Knocked out. Back in {} s",
              std::max(1, (*seat.back_at - view.tick + ticks_per_second - 1) / ticks_per_second));
  }
  if (seat.state == SeatState::out)
    return view.rules.revive && !view.rules.knockout_ticks ? tr("Out until a row is cleared") : tr("Out");
  return seat.away ? tr("Away. Press a key to play on.") : "";
}

Rect draw_slot(Canvas& canvas, Rect area, const std::string& caption) {
  canvas.rounded(area, 6, faded(palette::night, 0.7F));
  canvas.text(caption, area.cut_top(18), {text_size::caption, palette::dim, Align::centre});
  return area.inset(5, 3);
}

/// With room for two lines, the next shape is large and the later ones stand below it.
void draw_queue(Ui& ui, Rect area, const SeatView& seat, const View& view, const Look& look) {
  const bool roomy = area.h > 90;
  if (view.rules.hold) {
    const Rect held = draw_slot(ui.canvas, area.cut_left(roomy ? 66 : 52, 6), ui.tr.as("slot", "Hold"));
    if (seat.held) draw_preview(ui.canvas, held, *seat.held, view, seat.seat, look, seat.can_hold ? 1 : 0.4F);
  }
  Rect rest = draw_slot(ui.canvas, area, ui.tr.as("slot", "Next"));
  const int count = std::max(view.rules.previews, static_cast<int>(seat.next.size()));
  const Rect later = roomy && count > 1 ? rest.cut_bottom(34, 6) : rest;
  for (int index = 0; index < std::ssize(seat.next); ++index) {
    Rect place = rest.column(index, count, tight_gap);
    if (roomy) place = index == 0 ? rest : later.column(index - 1, count - 1, small_gap);
    draw_preview(ui.canvas, place, seat.next[index], view, seat.seat, look,
                 index == 0 || !look.classic ? 1 : 0.65F);
  }
}

}  // namespace

void draw_backdrop(Canvas& canvas, const Look& look) {
  if (look.classic) canvas.as_backdrop([&] { canvas.fill(canvas.bounds(), palette::black); });
}

Rect draw_hud_panel(Canvas& canvas, const Rect& area, const Look& look) {
  if (look.classic) {
    canvas.frame(area, 0, 2, palette::classic_border);
  } else {
    canvas.rounded(area, panel_radius, palette::panel);
  }
  return area.inset(hud_padding);
}

std::string cup_round_label(const Translator& tr, const Cup& cup) {
  return tr("Round {} of {}", std::min(cup.played + 1, cup.rounds), cup.rounds);
}

Rect draw_seat_card(Ui& ui, const Rect& area, const SeatView& seat, const View& view, const Look& look,
                    bool roomy) {
  Rect rest = draw_hud_panel(ui.canvas, area, look);
  Rect line = rest.cut_top(24, small_gap);
  const TextStyle score{seat.team ? text_size::note : text_size::body, palette::text, Align::right, true};
  ui.canvas.text(score_label(seat.score),
                 line.cut_right(ui.canvas.width_of(score_label(seat.score), score), 6), score);
  draw_name(ui, line, seat, {text_size::body, palette::text, Align::left, true});
  const Rect queue = rest.cut_top(roomy ? 114 : 64, 6);
  if (const std::string absence = absence_of(ui.tr, seat, view); absence.empty()) {
    draw_queue(ui, queue, seat, view, look);
  } else {
    draw_placeholder(ui.canvas, queue.inset(-12, 0), absence);
  }
  return rest;
}

std::vector<const SeatView*> ranking(const View& view) {
  std::vector<const SeatView*> seats;
  for (const Seat seat : view.in_round()) seats.push_back(view.find(seat));
  std::ranges::sort(seats, {}, [](const SeatView* seat) { return std::pair{-seat->score, seat->seat}; });
  return seats;
}

void draw_name(Ui& ui, Rect area, const SeatView& seat, TextStyle style) {
  Canvas& canvas = ui.canvas;
  draw_badge(canvas, area.cut_left(style.size * 1.25F, style.size * 0.45F), seat.seat,
             style.color == palette::faint ? 0.4F : 1);
  if (seat.team)
    canvas.sprite(team_mark(*seat.team), area.cut_left(style.size, tight_gap), team_color(*seat.team));
  if (seat.handicap > 0) {
    const TextStyle factor{text_size::caption, palette::accent, Align::right, true};
    const std::string text = fmt::format("×{}", 1 + seat.handicap);
    canvas.text(text, area.cut_right(canvas.width_of(text, factor), tight_gap), factor);
  }
  if (seat.bot) canvas.sprite(Sprite::bot, area.cut_left(style.size * 0.9F, tight_gap), palette::dim);
  canvas.text(name_label(ui.tr, seat.name), area, style);
}

void draw_leaderboard(Ui& ui, const Rect& area, const View& view, const Look& look) {
  const auto ranked = ranking(view);
  const float size = area.w > 240 && ranked.size() <= 16 ? text_size::body : text_size::note;
  const float height = size + gap;
  const int count = static_cast<int>(ranked.size());
  const int fitting = std::min(count, static_cast<int>((area.h - 20) / height));
  if (fitting <= 0) return;
  Rect rest = draw_hud_panel(ui.canvas, {area.x, area.y, area.w, real(fitting) * height + 20}, look);
  const auto leader = look.classic ? std::nullopt : view.leader;
  int for_others = fitting - (look.local & view.in_round()).size();
  for (int place = 0; place < count && rest.h > height - 1; ++place) {
    const SeatView& seat = *ranked[place];
    const bool local = look.local.contains(seat.seat);
    if (!local && for_others-- <= 0) continue;
    Rect line = rest.cut_top(height);
    if (local) ui.canvas.rounded(line.inset(-4, 1), 5, palette::control);
    const Color color = seat.away || seat.state == SeatState::out ? palette::faint : palette::text;
    // With teams, the team's mark takes the room of the place.
    if (!seat.team && seat.seat == leader) {
      ui.canvas.sprite(Sprite::crown, line.cut_left(size * 1.3F, 6), palette::gold);
    } else if (!seat.team) {
      ui.canvas.text(std::to_string(place + 1), line.cut_left(size * 1.3F, 6),
                     {text_size::caption, palette::dim, Align::right});
    }
    const TextStyle score{size, color, Align::right, local};
    ui.canvas.text(score_label(seat.score),
                   line.cut_right(ui.canvas.width_of(score_label(seat.score), score), 6), score);
    draw_name(ui, line, seat, {size, color, Align::left, local});
  }
}

void draw_banner(Canvas& canvas, const Rect& over, const std::string& text, Color color) {
  const TextStyle style{text_size::large, palette::text, Align::centre, true};
  const Rect box = over.centred(std::min(over.w - 2 * gap, canvas.width_of(text, style) + 48), 52);
  canvas.rounded(box, panel_radius, faded(palette::night, 0.92F));
  canvas.frame(box, panel_radius, 2, color);
  canvas.text(text, box.inset(gap, 0), style);
}

}  // namespace interlace
