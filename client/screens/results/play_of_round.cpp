#include "client/screens/results/play_of_round.hpp"

#include "client/screens/replays/highlight_caption.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/widgets.hpp"

namespace interlace {
namespace {

/// On the last state, before it starts again.
constexpr int loop_rest_ticks = ticks_per_second;
constexpr int longest_loop_ticks = 12 * ticks_per_second;
constexpr float play_caption_height = 30;

int loop_length(const std::vector<State>& states) {
  return std::min(states.back().view->tick - states.front().view->tick + loop_rest_ticks, longest_loop_ticks);
}

/// Returns the ticks since the loop began.
int run_loop(PlayOfRound::Loop& loop, const RecapFetcher::Round& round, Time now) {
  const std::vector<State>& states = round.play;
  const Duration tick = Duration{1s} / ticks_per_second;
  if (loop.round != round.recap.round || now - loop.began >= loop_length(states) * tick) {
    loop = {round.recap.round, {}, now};
    loop.scene.observe(*states.front().view, {}, {}, {}, now);
  }
  const auto passed = static_cast<int>((now - loop.began) / tick);
  while (loop.shown + 1 < states.size() &&
         states[loop.shown + 1].view->tick < states.front().view->tick + passed) {
    const State& state = states[++loop.shown];
    loop.scene.observe(*state.view, state.events, state.moments, {}, now);
  }
  return passed;
}

}  // namespace

void PlayOfRound::show(const ResultsPass& pass, const Rect& area) {
  Ui& ui = pass.ui;
  const Match& match = pass.match;
  Look look = pass.look;
  look.local = {};
  const RecapFetcher::Round* round = match.recaps().current();
  if (round == nullptr || !round->has_play) {
    final_board_->draw(ui.canvas, area.inset(5), match.view(), look, ui.now);
    if (final_board_->animating(ui.now)) ui.animate();
    return;
  }
  const Highlight& play = *round->recap.play;
  Rect rest = area;
  ui.canvas.text(ui.tr("Play of the round"), rest.cut_top(label_height),
                 {text_size::body, palette::accent, Align::centre, true});
  draw_highlight_caption(ui.canvas, rest.cut_top(play_caption_height, tight_gap), play, ui.tr, Align::centre);
  rest.cut_bottom(small_gap);

  Loop& loop = loop_;
  const int passed = run_loop(loop, *round, ui.now);
  look.focus = play.columns;
  look.projected = match.is_projector();
  const View& view = *round->play[std::min(loop.shown, round->play.size() - 1)].view;
  Rect board;
  ui.canvas.clipped(area,
                    [&] { board = loop.scene.draw(ui.canvas, rest.inset(5), view, look, ui.now).bounds; });
  // It tells the loop from a round that is being played.
  Rect bar{board.x, board.bottom() + small_gap, board.w, 4};
  ui.canvas.rounded(bar, 2, palette::control);
  ui.canvas.rounded(bar.cut_left(bar.w * real(passed) / real(loop_length(round->play))), 2, palette::accent);
  ui.animate();
}

void PlayOfRound::show_replay_button(const ResultsPass& pass, const Rect& area) const {
  Ui& ui = pass.ui;
  const RecapFetcher::Round* round = pass.match.recaps().current();
  if (round == nullptr || !round->offers_recording()) return;
  const std::string label =
      round->recording
          ? ui.tr("Watch the replay")
          : ui.tr("Fetching the replay: {}%", std::int64_t{100} * round->lines_fetched / round->recap.lines);
  if (button(ui, area, label, {.enabled = round->recording != nullptr, .icon = Sprite::play, .id = "replay"}))
    app_->open(replay_screen(*app_, round->recording));
}

}  // namespace interlace
