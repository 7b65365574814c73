#include "client/languages/labels.hpp"
#include "client/screens/app.hpp"
#include "client/screens/hud/score_line.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "common/game/mode.hpp"
#include "common/system/log.hpp"
#include "proto/files/stage_file.hpp"

namespace interlace {
namespace {

/// Each stage has a table of its own, also as it was before it was rebuilt.
std::string table_title(const Translator& tr, const Rules& rules) {
  if (!rules.stage) return label_of(tr, rules);
  const std::string title = text_of(tr, rules.stage->title);
  const SharedStage present = built_in_stage(rules.stage->name);
  return rules == with_stage(rules_of(rules.preset), present ? present : rules.stage)
             ? title
             : tr("{}, changed", title);
}

class ScoresScreen final : public Screen {
 public:
  explicit ScoresScreen(App& app) : Screen(app), stored_(app.machine().scores()) {
    if (stored_.problem) log_warning(*stored_.problem);
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Page frame = page(ui, tr("High scores"));
    if (frame.back) app().close(*this);
    if (stored_.problem)
      ui.canvas.paragraph(*stored_.problem, frame.body.cut_top(70, small_gap),
                          {text_size::body, palette::bad});
    if (stored_.tables.empty()) {
      draw_placeholder(ui.canvas, panel(ui.canvas, frame.body),
                       tr("Finish a round, and its score appears here."));
      return;
    }
    list(ui, panel(ui.canvas, frame.body.cut_left(340, wide_gap), tr("Rules and players")), "tables",
         static_cast<int>(stored_.tables.size()), 62,
         [&](int index, const Rect& line) { show_table_choice(ui, line, index); });
    const auto& entries = stored_.tables[chosen_].entries;
    list(ui, panel(ui.canvas, frame.body, tr("Choose a score to watch its replay")), "entries",
         static_cast<int>(entries.size()), 52, [&](int index, const Rect& line) {
           if (row(ui, line, fmt::format("entry {}", index))) watch(tr, entries[index]);
           draw_score_line(ui, line.inset(12, 0), entries[index], index + 1, false,
                           brief_of(stored_.tables[chosen_].rules).ranked_by);
         });
  }

 private:
  void show_table_choice(Ui& ui, Rect line, int index) {
    const ScoreTable& table = stored_.tables[index];
    const std::string id = fmt::format("table {}", index);
    if (row(ui, line, id, index == 0) || (ui.focus.id == id && ui.focus.by_keys)) chosen_ = index;
    line = line.inset(14, 7);
    if (chosen_ == index) ui.canvas.sprite(Sprite::forward, line.cut_right(16), palette::accent);
    ui.canvas.text(table_title(ui.tr, table.rules), line.cut_top(label_height),
                   {text_size::body, chosen_ == index ? palette::accent : palette::text, Align::left, true});
    ui.canvas.text(
        fmt::format("{} · {}", players_label(ui.tr, table.players), label_of(ui.tr, table.rules.pieces)),
        line, {text_size::note, palette::dim});
  }

  void watch(const Translator& tr, const ScoreEntry& entry) {
    if (entry.replay.empty()) {
      app().toast(tr("That round could not be recorded."));
    } else {
      app().open(replay_screen(app(), app().machine().replay_file(entry)));
    }
  }

  StoredScores stored_;
  int chosen_ = 0;
};

}  // namespace

ScreenPtr scores_screen(App& app) {
  return std::make_unique<ScoresScreen>(app);
}

}  // namespace interlace
