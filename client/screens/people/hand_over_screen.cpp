#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/people/people.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float takers_width = 560;

class HandOverScreen final : public Screen {
 public:
  /// The list stays as it is now, so that nobody slides under the pointer.
  HandOverScreen(App& app, Match& match, CupStanding line)
      : Screen(app), match_(&match), line_(std::move(line)), takers_(match.view().seats) {
    std::erase_if(takers_, [](const SeatView& seat) { return seat.bot || !is_present(seat); });
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    const Page frame = page(ui, tr("Hand over"));
    if (frame.back) app().close(*this);
    Rect rest = panel(ui.canvas, frame.body.centred(takers_width, frame.body.h));
    ui.canvas.text(tr("Who is {} now?", name_label(tr, line_.name)), rest.cut_top(row_height, small_gap),
                   {text_size::large, palette::text, Align::centre, true});
    if (takers_.empty()) draw_placeholder(ui.canvas, rest, tr("Nobody else has joined yet."));
    list(ui, rest, "takers", static_cast<int>(takers_.size()), field_height,
         [&](int index, const Rect& area) {
           const SeatView& seat = takers_[index];
           if (row(ui, area, fmt::format("taker {}", seat.seat))) ask(tr, seat);
           draw_name(ui, area.inset(gap, 0), seat, {text_size::body});
         });
  }

 private:
  void ask(const Translator& tr, const SeatView& taker) {
    app().close(*this);
    ask_to_send(app(), *match_, HandOver{line_.line, taker.seat, taker.person},
                tr("Give the points of {} to {}?", name_label(tr, line_.name), name_label(tr, taker.name)),
                tr("This is for someone who has come back on another device. The name goes with the points."),
                tr("Hand over"));
  }

  Match* match_;
  CupStanding line_;
  std::vector<SeatView> takers_;
};

}  // namespace

ScreenPtr hand_over_screen(App& app, Match& match, CupStanding line) {
  return std::make_unique<HandOverScreen>(app, match, std::move(line));
}

}  // namespace interlace
