#include "client/screens/match/name_fields.hpp"

#include "client/languages/labels.hpp"
#include "client/screens/match/room_parts.hpp"
#include "client/ui/page.hpp"
#include "common/base/text.hpp"

namespace interlace {
namespace {

/// A name goes to the server at such a pause too, since another may start the round before it is entered.
constexpr Duration typing_pause = 600ms;

std::string name_field(Seat seat) {
  return fmt::format("name {}", seat);
}

}  // namespace

void NameFields::show(Ui& ui, const Rect& area, const LocalPlayer& player, const SeatView& seat) {
  std::string shown = name_label(ui.tr, seat.name);
  const bool is_drafted = draft_ && draft_->seat == seat.seat;
  if (!is_drafted && !match_->may(Right::rename)) {
    ui.canvas.text(shown, area.inset(small_gap, 0), {text_size::body});
  } else if (!is_drafted && ui.focus.id != name_field(seat.seat)) {
    field(ui, area, name_field(seat.seat), shown, {});
  } else {
    if (!is_drafted) send();
    show_draft(ui, area, is_drafted ? *draft_ : draft_.emplace(Draft{seat.seat, player.name}));
  }
}

void NameFields::show_late(Ui& ui) {
  if (!draft_) return;
  const Rect box = ui.canvas.bounds().inset(0, 90).cut_bottom(100).centred(460, 100);
  const Rect inside = panel(ui.canvas, box, ui.tr("Finish your name, and press Enter"));
  ui.canvas.frame(box, panel_radius, 2, palette::accent);
  show_draft(ui, inside, *draft_);
}

void NameFields::send() {
  if (!draft_ || !std::exchange(draft_->unsent, false)) return;
  match_->rename(draft_->seat, draft_->text);
  if (match_->lineup().players().size() == 1) {
    app_->change_settings([name = clean_name(draft_->text)](Settings& settings) { settings.name = name; });
  } else {
    remember_names(*app_, match_->lineup());
  }
}

void NameFields::follow(const Focus& focus, Time now) {
  if (!draft_) return;
  const bool has_left = focus.id != name_field(draft_->seat);
  if (has_left || now - draft_->edited.value_or(now) >= typing_pause) send();
  if (has_left) draft_.reset();
}

void NameFields::carry_over(const Focus& focus) {
  // One who has only come upon a field with the arrows has not opened it.
  if (draft_ && focus.by_keys && !draft_->edited) draft_.reset();
}

void NameFields::show_draft(Ui& ui, const Rect& area, Draft& draft) {
  const std::string before = draft.text;
  const FieldStyle style{.placeholder = ui.tr("Your name"), .most = max_name_length};
  if (field(ui, area, name_field(draft.seat), draft.text, style)) ui.focus.reset();
  if (draft.text == before) return;
  draft.edited = ui.now;
  draft.unsent = true;
}

}  // namespace interlace
