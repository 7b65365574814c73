#include "client/languages/labels.hpp"
#include "client/screens/match/match_context.hpp"
#include "client/ui/page.hpp"
#include "common/base/text.hpp"

// The match's two fields. From the key that opens one until it is closed keys are text, so each has a place
// in every phase.

namespace interlace {
namespace {

constexpr const char* chat_field = "chat";
/// A name goes to the server at such a pause too, since another may start the round before it is entered.
constexpr Duration typing_pause = 600ms;

std::string name_field(Seat seat) {
  return fmt::format("name {}", seat);
}

void show_name_draft(Ui& ui, const Rect& area, NameDraft& draft) {
  const std::string before = draft.text;
  const FieldStyle style{.placeholder = ui.tr("Your name"), .most = max_name_length};
  if (field(ui, area, name_field(draft.seat), draft.text, style)) ui.focus.reset();
  if (draft.text == before) return;
  draft.edited = ui.now;
  draft.unsent = true;
}

}  // namespace

void open_chat(MatchContext& context, Focus& focus) {
  context.chatting = true;
  focus.move_to(chat_field);
  // The next key may come before the field has been laid out.
  focus.typing = true;
}

void show_chat_field(Ui& ui, const Rect& area, MatchContext& context) {
  const FieldStyle style{.placeholder = ui.tr("Press {} to chat", context.chat_key()),
                         .most = max_chat_length};
  if (!field(ui, area, chat_field, context.chat_draft, style)) return;
  std::string text = trimmed(std::exchange(context.chat_draft, {}));
  if (!text.empty()) context.match.say(std::move(text));
  context.chatting = false;
  ui.focus.reset();
}

void show_name_field(Ui& ui, const Rect& area, const LocalPlayer& player, const SeatView& seat,
                     MatchContext& context) {
  const auto is_drafted = [&] { return context.renaming && context.renaming->seat == seat.seat; };
  if (ui.focus.id == name_field(seat.seat) && !is_drafted()) {
    send_name(context);
    context.renaming = NameDraft{seat.seat, player.name};
  }
  if (is_drafted()) {
    show_name_draft(ui, area, *context.renaming);
  } else {
    std::string shown = name_label(ui.tr, seat.name);
    field(ui, area, name_field(seat.seat), shown, {});
  }
}

void show_late_name_field(Ui& ui, MatchContext& context) {
  if (!context.renaming) return;
  const Rect box = ui.canvas.bounds().inset(0, 90).cut_bottom(100).centred(460, 100);
  const Rect inside = panel(ui.canvas, box, ui.tr("Finish your name, and press Enter"));
  ui.canvas.frame(box, panel_radius, 2, palette::accent);
  show_name_draft(ui, inside, *context.renaming);
}

void send_name(MatchContext& context) {
  if (!context.renaming || !std::exchange(context.renaming->unsent, false)) return;
  const NameDraft& draft = *context.renaming;
  context.match.rename(draft.seat, draft.text);
  if (context.match.lineup().players().size() == 1) {
    context.app->change_settings([&](Settings& settings) { settings.name = clean_name(draft.text); });
  } else {
    remember_names(context);
  }
}

void follow_typing(MatchContext& context, const Focus& focus, Time now) {
  if (focus.id != chat_field) context.chatting = false;
  if (!context.renaming) return;
  const bool has_left = focus.id != name_field(context.renaming->seat);
  if (has_left || now - context.renaming->edited.value_or(now) >= typing_pause) send_name(context);
  if (has_left) context.renaming.reset();
}

void reset_focus_unless_typing(MatchContext& context, Focus& focus) {
  // One who has only come upon a field with the arrows has not opened it.
  const bool clicked = !focus.by_keys;
  if (focus.id == chat_field && (clicked || !context.chat_draft.empty())) context.chatting = true;
  if (context.renaming && !clicked && !context.renaming->edited) context.renaming.reset();
  if (!context.is_typing()) focus.reset();
}

}  // namespace interlace
