#include "client/screens/round/advice.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "client/draw/callouts/catalogue_look.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/demo/introduction.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr Duration hint_time = 6s;
constexpr Duration greeting_time = 4s;
constexpr float least_advice_width = 420;

/// A box of this size inside, across the board's upper or lower half. Returns its inside.
Rect draw_advice_box(Canvas& canvas, const Rect& board, float width, float height, bool is_high) {
  const Rect inside = board.centred(width, height).moved({0, board.h * (is_high ? -0.28F : 0.2F)});
  const Rect box = inside.inset(-wide_gap, -gap);
  draw_slab(canvas, box, dialog_radius, palette::panel);
  canvas.frame(box, dialog_radius, 3, palette::accent);
  return inside;
}

void draw_advice_words(Ui& ui, const Rect& board, Sprite icon, const std::string& text, bool is_high) {
  constexpr float icon_side = 32;
  const TextStyle style{text_size::large, palette::text, Align::left, true};
  const float room = std::clamp(board.w - 4 * gap, least_advice_width, 760.F) - icon_side - gap;
  const float width = std::min(room, ui.canvas.width_of(text, style) + 2);
  Rect rest = draw_advice_box(ui.canvas, board, width + icon_side + gap,
                              ui.canvas.height_of(text, width, style), is_high);
  ui.canvas.sprite(icon, rest.cut_left(icon_side, gap), palette::accent);
  ui.canvas.paragraph(text, rest, style);
}

/// Empty unless everyone at this window is on the bench.
std::string reason_to_wait(const Translator& tr, const Match& match, Time now) {
  const View& view = match.view();
  if (!match.is_seated() || !(match.lineup().seats() & view.in_round()).empty()) return {};
  const SeatView* seat = view.find(match.lineup().players().front().seat);
  if (seat == nullptr || !seat->waits_for) return {};
  const std::string reason =
      *seat->waits_for == WaitsFor::room
          ? tr("The board is full. You play when someone leaves, or in the next round.")
          : tr("You play in the next round.");
  const int left = view.rules.time_limit_ticks.value_or(0) - match.tick(now);
  return left > 0 ? reason + " " + tr("This one ends in {}.", clock_label(left)) : reason;
}

}  // namespace

void Advice::observe(std::span<const Moment> moments, Time now) {
  const View& view = match_->board();
  const bool is_in_round =
      match_->view().phase == Phase::playing && !(match_->lineup().seats() & view.in_round()).empty();
  if (std::exchange(was_in_round_, is_in_round) != is_in_round) {
    hint_.reset();
    greets_ = is_in_round && view.tick > ticks_per_second && match_->has_guests();
    until_ = now + greeting_time;
  }
  for (const Moment& moment : moments) {
    const CalloutEntry* entry = callout_of(moment);
    const SeatView* seat = moment.seat ? view.find(*moment.seat) : nullptr;
    if (hint_ || entry == nullptr || entry->style != CalloutStyle::hint || seat == nullptr ||
        !match_->lineup().seats().contains(seat->seat))
      continue;
    const std::string name{keyword_of(moment.kind)};
    if (std::ranges::count(app_->settings().seen_hints, name) > 0) continue;
    app_->change_settings([&](Settings& settings) { settings.seen_hints.push_back(name); });
    hint_ = moment;
    hint_is_high_ = seat->piece && 2 * seat->piece->row + box_size > view.board.height();
    greets_ = false;
    until_ = now + hint_time;
  }
}

bool Advice::update(Time now) {
  if ((!hint_ && !greets_) || now < until_) return false;
  hint_.reset();
  greets_ = false;
  return true;
}

void Advice::draw(Ui& ui, const Rect& board) const {
  if (hint_) {
    draw_advice_words(ui, board, sprite_named(callout_of(*hint_)->icon),
                      text_of(ui.tr, callout_text(*hint_, match_->board())), hint_is_high_);
  } else if (greets_) {
    const float width = std::min(ui.canvas.bounds().w - 80, 300 * real(match_->lineup().players().size()));
    draw_who_is_here(ui, draw_advice_box(ui.canvas, board, width, main_button_height, false), *match_);
  } else if (const std::string reason = reason_to_wait(ui.tr, *match_, ui.now); !reason.empty()) {
    draw_advice_words(ui, board, Sprite::pause, reason, false);
  }
}

}  // namespace interlace
