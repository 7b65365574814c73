#include "client/languages/labels.hpp"
#include "client/screens/hud.hpp"
#include "client/screens/match/match_context.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

/// The host's powers over the others.
class PlayersScreen final : public Screen {
 public:
  PlayersScreen(App& app, Match& match) : Screen(app), match_(&match) {}

  bool update(Time /*now*/) override {
    std::vector<SeatView> others;
    for (const SeatView& seat : match_->view().seats) {
      if (match_->lineup().seats().contains(seat.seat)) continue;
      others.push_back({.seat = seat.seat, .name = seat.name, .bot = seat.bot, .muted = seat.muted});
    }
    return std::exchange(others_, others) != others;
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    const Page frame = page(ui, tr("Manage players"));
    if (frame.back || !match_->is_host()) app().close(*this);
    Rect rest = panel(ui.canvas, frame.body.centred(820, frame.body.h));
    ui.canvas.paragraph(
        tr("Each of these acts on everyone at that player's computer. A ban keeps its address out until "
           "the server stops."),
        rest.cut_top(2 * label_height, small_gap).inset(4, 0), {text_size::body, palette::dim});
    const Rect spectators = rest.cut_bottom(row_height, small_gap);
    if (others_.empty()) draw_placeholder(ui.canvas, rest, tr("Nobody else has joined yet."));
    list(ui, rest, "others", static_cast<int>(others_.size()), 46,
         [&](int index, const Rect& line) { show_other(ui, line, others_[index]); });
    if (button(ui, spectators.column(0, 2, gap), tr("Mute spectators"))) set_spectators_muted(tr, true);
    if (button(ui, spectators.column(1, 2, gap), tr("Unmute spectators"))) set_spectators_muted(tr, false);
  }

 private:
  void show_other(Ui& ui, Rect line, const SeatView& seat) {
    const Translator& tr = ui.tr;
    ui.canvas.rounded(line, control_radius, faded(palette::night, 0.5F));
    line = line.inset(8, 4);
    const Rect buttons = line.cut_right(400, gap);
    draw_name(ui, line, seat, {text_size::body});
    const auto command = [&](int column, const std::string& label, Tone tone) {
      const ButtonStyle style{.tone = tone, .id = fmt::format("{} {}", column, seat.seat)};
      return button(ui, buttons.column(column, 3, small_gap), label, style);
    };
    if (!seat.bot && command(0, seat.muted ? tr("Unmute") : tr("Mute"), Tone::plain))
      match_->send(Mute{seat.seat, !seat.muted});
    if (command(seat.bot ? 2 : 1, seat.bot ? tr("Remove") : tr("Kick"), Tone::plain))
      match_->send(Kick{seat.seat});
    if (!seat.bot && command(2, tr("Ban"), Tone::danger)) {
      app().open(question_screen(app(), tr("Ban {}?", name_label(tr, seat.name)),
                                 tr("That address stays out until the server stops."), tr("Ban"),
                                 [match = match_, seat] {
                                   // The seat may have changed hands while the question was open.
                                   const SeatView* now = match->view().find(seat.seat);
                                   if (now != nullptr && now->name == seat.name)
                                     match->send(Kick{seat.seat, true});
                                 }));
    }
  }

  void set_spectators_muted(const Translator& tr, bool muted) {
    match_->send(Mute{std::nullopt, muted});
    app().toast(muted ? tr("Spectators cannot chat now.") : tr("Spectators can chat now."));
  }

  Match* match_;
  std::vector<SeatView> others_;
};

}  // namespace

ScreenPtr players_screen(App& app, Match& match) {
  return std::make_unique<PlayersScreen>(app, match);
}

}  // namespace interlace
