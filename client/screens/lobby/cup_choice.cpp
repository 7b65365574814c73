#include <algorithm>

#include "client/screens/lobby/lobby_parts.hpp"
#include "client/screens/people/people.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float cup_length_width = 260;
constexpr float cup_mix_width = 220;

void show_cup_length(Ui& ui, const Rect& area, const Cup& cup, Match& match) {
  const Translator& tr = ui.tr;
  std::vector stops{0, 2, 3, 4, 5, 6, 9, 12, max_cup_rounds};
  // A slip of a key must not cost the points.
  if (cup.played > 0) std::erase_if(stops, [&](int rounds) { return rounds <= cup.played; });
  const std::string length = cup.rounds == 0 ? tr("Off") : tr.plural("{} round", "{} rounds", cup.rounds);
  const int by = stepper(ui, area, tr("Cup"), length, !stops.empty());
  if (by != 0) match.send(SetCup{next_stop(stops, cup.rounds, by), cup.mix});
}

}  // namespace

std::string cup_progress_label(const Translator& tr, const Cup& cup) {
  return tr("Cup: round {} of {}", std::min(cup.played + 1, cup.rounds), cup.rounds);
}

std::optional<int> cup_points_of(const View& view, Seat seat) {
  if (!view.cup || view.cup->played == 0) return std::nullopt;
  const auto found = std::ranges::find(view.cup->standings, std::optional{seat}, &CupStanding::seat);
  return found == view.cup->standings.end() ? 0 : found->points;
}

void show_cup_choice(Ui& ui, Rect& line, App& app, Match& match) {
  const Translator& tr = ui.tr;
  const Cup none{.rounds = 0};
  const Cup& cup = match.view().cup ? *match.view().cup : none;
  if (match.may(Right::configure)) {
    show_cup_length(ui, line.cut_right(cup_length_width, small_gap), cup, match);
    if (cup.rounds > 0 && toggle(ui, line.cut_right(cup_mix_width, small_gap), tr("Mix the games"), cup.mix))
      match.send(SetCup{cup.rounds, !cup.mix});
    if (cup.played == 0) return;
    if (button(ui, line.cut_right(back_button_width, gap), tr("Call it off"), {.size = text_size::note}))
      ask_to_send(app, match, SetCup{0}, tr("Call off the cup?"), tr("Everyone's points are lost."),
                  tr("Call it off"));
  }
  if (cup.rounds == 0) return;
  ui.canvas.text(cup_progress_label(tr, cup), line.cut_right(std::min(line.w, cup_length_width), gap),
                 {text_size::large, palette::gold, Align::right, true});
}

}  // namespace interlace
