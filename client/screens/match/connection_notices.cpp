#include "client/screens/match/connection_notices.hpp"

#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/ui/page.hpp"
#include "common/system/log.hpp"

namespace interlace {
namespace {

constexpr Duration stalled_latency = 1500ms;

std::string waiting_label(const Translator& tr, const std::optional<Error>& why) {
  if (!why || why->code == error_code::timeout || why->code == error_code::replaced)
    return tr("The connection broke. Reconnecting…");
  if (why->code == error_code::shutdown) return tr("The server has stopped. Waiting for it to come back…");
  return text_of(tr, *why);
}

}  // namespace

bool show_connecting(Ui& ui, const Address& address) {
  Rect inside = dialog(ui.canvas, 600, 210, ui.tr("Connecting…"));
  ui.canvas.text(to_type(address), inside.cut_top(30), {text_size::large, palette::dim, Align::centre});
  return button(ui, inside.cut_bottom(button_height).centred(wide_button_width, button_height),
                ui.tr("Back")) ||
         ui.take(Nav::back);
}

void draw_connection_notice(Ui& ui, const Match& match) {
  const Rect top = ui.canvas.bounds().cut_top(200);
  if (const auto& broken = match.reconnecting()) {
    draw_banner(ui.canvas, top, waiting_label(ui.tr, broken->why), palette::bad);
  } else if (match.latency() > stalled_latency) {
    draw_banner(ui.canvas, top, ui.tr("Waiting for the server…"));
  }
}

ScreenPtr trouble_screen(App& app, const Match& match, const Trouble& trouble,
                         const std::optional<Destination>& destination) {
  const Translator tr = app.tr();
  if (!destination) return interruption_screen(app, tr("The server has closed"), text_of(tr, trouble.error));
  const Explanation in_english = explain(Translator{}, trouble, destination->address);
  log_warning(in_english.headline + ". " + in_english.advice);
  const Explanation words = explain(tr, trouble, destination->address);
  const auto ask = match.arrived() ? interruption_screen : question_screen;
  if (trouble.error.code != error_code::bad_password) {
    return ask(app, words.headline, words.advice, tr("Try again"),
               [&app, again = *destination] { app.open(joined_match(app, again)); });
  }
  if (!match.arrived()) return password_screen(app, *destination, words.advice);
  // The game's keys would be typed into a form that came up by itself.
  return ask(app, words.headline, words.advice, tr("Enter the password"),
             [&app, again = *destination] { app.open(password_screen(app, again)); });
}

}  // namespace interlace
