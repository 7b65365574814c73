#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

class MessageScreen final : public Screen {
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

}  // namespace

ScreenPtr message_screen(App& app, std::string headline, std::string text) {
  return question_screen(app, std::move(headline), std::move(text), {}, {});
}

ScreenPtr question_screen(App& app, std::string headline, std::string text, std::string yes,
                          std::function<void()> proceed) {
  return std::make_unique<MessageScreen>(app, std::move(headline), std::move(text), std::move(yes),
                                         std::move(proceed));
}

}  // namespace interlace
