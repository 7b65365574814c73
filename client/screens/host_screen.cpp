#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "common/base/text.hpp"

namespace interlace {
namespace {

class HostScreen final : public Screen {
 public:
  explicit HostScreen(App& app) : Screen(app), config_(app.server_config()) {}

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    const Page frame = page(ui, tr("Host a game"));
    if (frame.back) app().close(*this);
    Rect rest = panel(ui.canvas, frame.body.centred(640, 430).moved({0, -30})).inset(16);
    const TextStyle label{text_size::body, palette::dim};
    RoomConfig& room = config_.room;

    ui.canvas.text(tr("The name that others see in their list"), rest.cut_top(label_height, tight_gap),
                   label);
    bool go =
        field(ui, rest.cut_top(field_height, wide_gap), "name", room.name, {.most = max_server_name_length});
    ui.canvas.text(tr("Password"), rest.cut_top(label_height, tight_gap), label);
    go |= field(ui, rest.cut_top(field_height, wide_gap), "password", room.password,
                {.placeholder = tr("None: anyone on this network may join"), .secret = true});
    if (toggle(ui, rest.cut_top(field_height, small_gap), tr("Only I may start and pause"), room.host_only))
      room.host_only = !room.host_only;
    if (toggle(ui, rest.cut_top(field_height), tr("Only watch, as on a projector"), spectate_))
      spectate_ = !spectate_;
    go |= button(ui, rest.cut_bottom(main_button_height), tr("Open the lobby"),
                 {.tone = Tone::primary, .preferred = true, .size = text_size::large});
    if (go) open_lobby(tr);
  }

 private:
  void open_lobby(const Translator& tr) {
    config_.room.name = clean_name(config_.room.name, max_server_name_length);
    try {
      app().open(hosted_match(app(), config_, spectate_));
      app().close(*this);
    } catch (const ListenError& error) {
      if (error.port_in_use() && config_.listen->port != 0) {
        // Any port will do: guests find it in their list, and the lobby shows it.
        config_.listen->port = 0;
        open_lobby(tr);
      } else {
        app().open(message_screen(app(), tr("Cannot host"), error.what()));
      }
    }
  }

  ServerConfig config_;
  bool spectate_ = false;
};

}  // namespace

ScreenPtr host_screen(App& app) {
  return std::make_unique<HostScreen>(app);
}

}  // namespace interlace
