#include "client/draw/board/tiles.hpp"
#include "client/draw/board_scene.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/app.hpp"
#include "client/screens/hud/stage_brief.hpp"
#include "client/screens/screens.hpp"
#include "client/settings/remembered.hpp"
#include "client/ui/page.hpp"
#include "common/game/catalogue.hpp"
#include "common/game/mode.hpp"
#include "proto/files/stage_file.hpp"

namespace interlace {
namespace {

constexpr float stage_list_width = 520;
constexpr float stage_row_height = 42;

Rules rules_of_stage(const SharedStage& stage) {
  return with_stage(rules_of(game_of_stages()), stage);
}

/// One bay, as the first crates come.
View opening_of(const SharedStage& stage) {
  View view;
  view.phase = Phase::playing;
  view.rules = rules_of_stage(stage);
  view.board = first_board(view.rules, 1);
  for (const StageCrate& crate : stage->crates) {
    if (crate.second > stage->crates.front().second) break;
    view.crates.push_back({static_cast<int>(view.crates.size()), crate.piece, crate.dock});
  }
  return view;
}

class StagesScreen final : public Screen {
 public:
  StagesScreen(App& app, StageChosen chosen) : Screen(app), chosen_(std::move(chosen)) {}

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Page frame = page(ui, tr("Cargo stages"));
    if (frame.back) app().close(*this);
    const std::span stages{built_in_stages()};
    const int count = static_cast<int>(stages.size());
    int earned = 0;
    for (const SharedStage& stage : stages) earned += stars_of(stage);
    const auto next = std::ranges::find_if(stages, [&](const SharedStage& it) { return stars_of(it) == 0; }) -
                      stages.begin();

    Rect inside = panel(ui.canvas, frame.body.cut_left(stage_list_width, wide_gap),
                        tr("Stars: {} of {}", earned, max_stars * count));
    const Rect endless = inside.cut_bottom(field_height, small_gap);
    list(ui, inside, "stages", count, stage_row_height, [&](int index, Rect line) {
      const SharedStage& stage = stages[index];
      if (row(ui, line, stage->name, index == next % count)) choose(stage, ui.now);
      if (ui.focus.id == stage->name) previewed_ = index;
      line = line.inset(gap, 0);
      ui.canvas.text(std::to_string(index + 1), line.cut_left(2 * gap, gap),
                     {text_size::body, palette::dim, Align::right});
      draw_stars(ui.canvas, line.cut_right(72, gap), stars_of(stage));
      ui.canvas.text(text_of(tr, stage->title), line, {});
    });
    if (button(ui, endless, tr("Endless Cargo"))) choose({}, ui.now);

    const View view = opening_of(stages[previewed_]);
    draw_stage_brief(ui, frame.body, view);
    BoardScene{}.draw(ui.canvas, panel(ui.canvas, frame.body).inset(tight_gap), view, {.tr = tr}, ui.now);
  }

 private:
  void choose(const SharedStage& stage, Time now) {
    if (chosen_) {
      chosen_(stage, now);
      app().close(*this);
    } else {
      app().open(local_match(app(), rules_of_stage(stage)));
    }
  }

  int stars_of(const SharedStage& stage) const { return stars_at(app().settings(), *stage); }

  StageChosen chosen_;
  int previewed_ = 0;
};

}  // namespace

ScreenPtr stages_screen(App& app, StageChosen chosen) {
  return std::make_unique<StagesScreen>(app, std::move(chosen));
}

}  // namespace interlace
