#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "common/base/text.hpp"

namespace interlace {
namespace {

class HostScreen final : public Screen {
 public:
  explicit HostScreen(App& app) : Screen(app), hosting_(app.machine().usual_hosting()) {
    hosting_.any_port = true;
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    const Page frame = page(ui, tr("Host a game"));
    if (frame.back) app().close(*this);
    Rect rest = panel(ui.canvas, frame.body.centred(640, 430).moved({0, -30})).inset(16);
    const TextStyle label{text_size::body, palette::dim};

    ui.canvas.text(tr("The name that others see in their list"), rest.cut_top(label_height, tight_gap),
                   label);
    bool go = field(ui, rest.cut_top(field_height, wide_gap), "name", hosting_.name,
                    {.most = max_server_name_length});
    ui.canvas.text(tr("Password"), rest.cut_top(label_height, tight_gap), label);
    go |= field(ui, rest.cut_top(field_height, wide_gap), "password", hosting_.password,
                {.placeholder = tr("None: anyone on this network may join"), .secret = true});
    if (toggle(ui, rest.cut_top(field_height, small_gap), tr("Only I may start and pause"),
               hosting_.host_only))
      hosting_.host_only = !hosting_.host_only;
    if (toggle(ui, rest.cut_top(field_height), tr("Only watch, as on a projector"), spectate_))
      spectate_ = !spectate_;
    go |= button(ui, rest.cut_bottom(main_button_height), tr("Open the lobby"),
                 {.tone = Tone::primary, .preferred = true, .size = text_size::large});
    if (go) open_lobby(tr);
  }

 private:
  void open_lobby(const Translator& tr) {
    hosting_.name = clean_name(hosting_.name, max_server_name_length);
    hosting_.password = trimmed(hosting_.password);
    try {
      app().open(hosted_match(app(), hosting_, spectate_));
      app().close(*this);
    } catch (const std::runtime_error& error) {
      app().open(message_screen(app(), tr("Cannot host"), error.what()));
    }
  }

  Hosting hosting_;
  bool spectate_ = false;
};

}  // namespace

ScreenPtr host_screen(App& app) {
  return std::make_unique<HostScreen>(app);
}

}  // namespace interlace
