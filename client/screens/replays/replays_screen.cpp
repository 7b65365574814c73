#include "client/languages/labels.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

std::string outcome_of(const Translator& tr, const ReplaySummary& replay) {
  if (!replay.result) return tr("Unfinished");
  const RoundResult& result = *replay.result;
  if (result.finished && result.winners.size() == 1)
    return tr("{} wins!", name_label(tr, result.winners.front()));
  if (result.finished && !result.winners.empty()) return tr("A tie: {}", names_label(tr, result.winners));
  return result.finished ? tr("Team score: {}", score_label(result.score))
                         : tr("Ended early: {}", score_label(result.score));
}

void draw_replay_line(Ui& ui, Rect line, const ReplaySummary& replay) {
  const Translator& tr = ui.tr;
  ui.canvas.sprite(Sprite::play, line.cut_left(14, gap), replay.problem ? palette::faint : palette::accent);
  ui.canvas.text(date_label(replay.date), line.cut_left(160, gap), {text_size::body, palette::dim});
  if (replay.problem) {
    ui.canvas.text(tr("{} cannot be read", replay.path.filename().string()), line,
                   {text_size::body, palette::bad});
    return;
  }
  ui.canvas.text(clock_label(replay.ticks), line.cut_right(76, wide_gap),
                 {text_size::body, palette::dim, Align::right});
  ui.canvas.text(outcome_of(tr, replay), line.cut_right(270, gap),
                 {text_size::body, palette::text, Align::left, true});
  ui.canvas.text(label_of(tr, replay.rules), line.cut_right(180, gap), {text_size::body, palette::dim});
  ui.canvas.text(names_label(tr, replay.players), line, {text_size::body});
}

class ReplaysScreen final : public Screen {
 public:
  explicit ReplaysScreen(App& app) : Screen(app), replays_(app.machine().replays()) {}

  void show(Ui& ui) override {
    const Page frame = page(ui, ui.tr("Replays"));
    if (frame.back) app().close(*this);
    const Rect inside = panel(ui.canvas, frame.body);
    if (replays_.empty())
      draw_placeholder(
          ui.canvas, inside,
          ui.tr("Each round that you see to its end is kept in this list, as a host or as a guest."));
    list(ui, inside, "replays", static_cast<int>(replays_.size()), 49, [&](int index, const Rect& line) {
      if (row(ui, line, std::to_string(index), index == 0))
        app().open(replay_screen(app(), replays_[index].path));
      draw_replay_line(ui, line.inset(16, 0), replays_[index]);
    });
  }

 private:
  std::vector<ReplaySummary> replays_;
};

}  // namespace

ScreenPtr replays_screen(App& app) {
  return std::make_unique<ReplaysScreen>(app);
}

}  // namespace interlace
