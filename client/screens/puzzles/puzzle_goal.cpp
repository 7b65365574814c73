#include "client/screens/puzzles/puzzle_goal.hpp"

namespace interlace {
namespace {

constexpr float goal_line_height = 28;

struct GoalLine {
  std::string text;
  int done = 0;
  int wanted = 0;  // 0 for a limit, which is nothing to reach
};

std::string push_goal(const Translator& tr, PushKind kind) {
  switch (kind) {
    case PushKind::chain: return tr("Push a chain");
    case PushKind::refused: return tr("Have a push refused");
    case PushKind::turn: return tr("Turn another piece");
    case PushKind::lift: return tr("Lift another piece");
    case PushKind::any: break;
  }
  return tr("Push another piece");
}

std::vector<GoalLine> goal_lines(const Translator& tr, const PuzzleRun& run) {
  const Goal& goal = run.puzzle().goal;
  const Progress progress = run.progress();
  std::vector<GoalLine> lines;
  if (goal.pushes > 0) lines.push_back({push_goal(tr, goal.push), progress.pushes, goal.pushes});
  if (!goal.cover.empty())
    lines.push_back({tr("Fill the marked cells"), progress.covered, static_cast<int>(goal.cover.size())});
  if (goal.deliveries > 0) lines.push_back({tr("Deliver crates"), progress.deliveries, goal.deliveries});
  if (goal.rows > 0) lines.push_back({tr("Clear rows"), progress.rows, goal.rows});
  if (goal.pieces_each) lines.push_back({tr("Pieces for each player: {}", *goal.pieces_each)});
  return lines;
}

}  // namespace

View puzzle_view(const Translator& tr, const PuzzleRun& run) {
  View view = run.view();
  for (SeatView& seat : view.seats) {
    if (seat.name == "You") seat.name = tr.as("name", "You");
    if (seat.name == "Partner") seat.name = tr.as("name", "Partner");
  }
  return view;
}

float goal_height(const PuzzleRun& run) {
  return goal_line_height * real(goal_lines(Translator{}, run).size());
}

void draw_goal(Ui& ui, Rect area, const PuzzleRun& run) {
  for (const auto& [text, done, wanted] : goal_lines(ui.tr, run)) {
    Rect line = area.cut_top(goal_line_height);
    const Rect mark = line.cut_left(18, 10);
    if (wanted > 0) {
      const bool reached = done >= wanted;
      ui.canvas.sprite(reached ? Sprite::check : Sprite::ring, mark,
                       reached ? palette::good : palette::faint);
      ui.canvas.text(fmt::format("{} / {}", std::min(done, wanted), wanted), line.cut_right(70),
                     {text_size::body, palette::dim, Align::right});
    }
    ui.canvas.text(text, line,
                   {text_size::body, wanted > 0 ? palette::text : palette::dim, Align::left, wanted > 0});
  }
}

void draw_targets(Canvas& canvas, const Framing& framing, const PuzzleRun& run) {
  for (const Viewport& port : framing.viewports) {
    canvas.clipped(port.area, [&] {
      for (const Cell cell : run.puzzle().goal.cover) {
        canvas.frame(port.rect_of(cell).inset(port.cell * 0.08F), port.cell * 0.2F, 2, palette::good);
        canvas.sprite(Sprite::diamond, port.rect_of(cell).inset(port.cell * 0.4F), palette::good);
      }
    });
  }
}

}  // namespace interlace
