#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

/// After so long with no key, someone has noticed that the game has gone.
constexpr Duration pause_in_play = 700ms;

class MessageScreen : public Screen {
 public:
  MessageScreen(App& app, std::string headline, std::string text, std::string yes,
                std::function<void()> proceed)
      : Screen(app),
        headline_(std::move(headline)),
        text_(std::move(text)),
        yes_(std::move(yes)),
        proceed_(std::move(proceed)) {}

  void show(Ui& ui) override {
    constexpr float width = 760;
    const TextStyle style{text_size::body, palette::dim, Align::centre};
    Rect inside = dialog(ui.canvas, width, 178 + ui.canvas.height_of(text_, width - 56, style), headline_);
    const Rect buttons =
        inside.cut_bottom(button_height)
            .centred(proceed_ ? 2 * wide_button_width + gap : wide_button_width, button_height);
    ui.canvas.paragraph(text_, inside, style);
    if (button(ui, buttons.column(0, proceed_ ? 2 : 1, gap), ui.tr("Back")) || ui.take(Nav::back))
      app().close(*this);
    if (proceed_ && button(ui, buttons.column(1, 2, gap), yes_, {.tone = Tone::primary, .preferred = true})) {
      app().close(*this);
      proceed_();
    }
  }

 private:
  std::string headline_;
  std::string text_;
  std::string yes_;
  std::function<void()> proceed_;
};

class InterruptionScreen final : public MessageScreen {
 public:
  using MessageScreen::MessageScreen;

  bool update(Time now) override {
    if (!last_press_) last_press_ = now;
    return false;
  }

  bool handle(const InputEvent& event, Time now) override {
    if (event.kind != InputEvent::Kind::press) return false;
    is_noticed_ = is_noticed_ || now - last_press_.value_or(now) >= pause_in_play;
    last_press_ = now;
    // Space is a player's drop, so here it never chooses.
    return event.key == "Space" || (!is_noticed_ && event.key != "Escape");
  }

 private:
  std::optional<Time> last_press_;
  bool is_noticed_ = false;
};

}  // namespace

ScreenPtr message_screen(App& app, std::string headline, std::string text) {
  return question_screen(app, std::move(headline), std::move(text), {}, {});
}

ScreenPtr question_screen(App& app, std::string headline, std::string text, std::string yes,
                          std::function<void()> proceed) {
  return std::make_unique<MessageScreen>(app, std::move(headline), std::move(text), std::move(yes),
                                         std::move(proceed));
}

ScreenPtr interruption_screen(App& app, std::string headline, std::string text, std::string yes,
                              std::function<void()> proceed) {
  return std::make_unique<InterruptionScreen>(app, std::move(headline), std::move(text), std::move(yes),
                                              std::move(proceed));
}

}  // namespace interlace
