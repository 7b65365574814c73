#include "client/draw/board_scene.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/app.hpp"
#include "client/screens/puzzles/puzzle_goal.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "proto/files/puzzle_file.hpp"

namespace interlace {
namespace {

class PuzzlesScreen final : public Screen {
 public:
  using Screen::Screen;

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Page frame = page(ui, tr("Puzzles"));
    if (frame.back) app().close(*this);
    const std::span puzzles{built_in_puzzles()};
    const int count = static_cast<int>(puzzles.size());
    if (stepper(ui, frame.header.cut_right(400), tr("Played by"),
                people_ == 1 ? tr("One person") : tr("Two people")) != 0) {
      people_ = 3 - people_;
    }
    const auto solved = std::ranges::count_if(puzzles, [&](const Puzzle& it) { return is_solved(it); });
    const auto next =
        std::ranges::find_if(puzzles, [&](const Puzzle& it) { return !is_solved(it); }) - puzzles.begin();
    const Rect inside =
        panel(ui.canvas, frame.body.cut_left(620, wide_gap), tr("Solved: {} of {}", solved, count));
    list(ui, inside, "puzzles", count, row_height, [&](int index, Rect line) {
      const Puzzle& puzzle = puzzles[index];
      if (row(ui, line, puzzle.id, index == next % count))
        app().open(puzzle_screen(app(), puzzles.subspan(index), people_));
      if (ui.focus.id == puzzle.id) previewed_ = index;
      line = line.inset(12, 0);
      ui.canvas.text(std::to_string(index + 1), line.cut_left(24, gap),
                     {text_size::body, palette::dim, Align::right});
      const Rect mark = line.cut_right(18, gap);
      if (is_solved(puzzle)) ui.canvas.sprite(Sprite::check, mark, palette::good);
      if (puzzle.people.size() > 1)
        ui.canvas.text(tr("Two pieces"), line.cut_right(120), {text_size::note, palette::dim, Align::right});
      ui.canvas.text(text_of(tr, puzzle.title), line, {text_size::body});
    });
    if (previewed_ < count) draw_puzzle_preview(ui, frame.body, puzzles[previewed_]);
  }

 private:
  bool is_solved(const Puzzle& puzzle) const {
    return std::ranges::find(app().settings().solved, puzzle.id) != app().settings().solved.end();
  }

  static void draw_puzzle_preview(Ui& ui, const Rect& area, const Puzzle& puzzle) {
    const PuzzleRun run{puzzle};
    Rect rest = panel(ui.canvas, area, text_of(ui.tr, puzzle.title)).inset(6);
    draw_goal(ui, rest.cut_bottom(goal_height(run), gap), run);
    const Framing framing = BoardScene{}.draw(ui.canvas, rest, puzzle_view(ui.tr, run),
                                              {.loose = puzzle.loose(), .tr = ui.tr}, ui.now);
    draw_targets(ui.canvas, framing, run);
  }

  int people_ = 1;
  int previewed_ = 0;
};

}  // namespace

ScreenPtr puzzles_screen(App& app) {
  return std::make_unique<PuzzlesScreen>(app);
}

}  // namespace interlace
