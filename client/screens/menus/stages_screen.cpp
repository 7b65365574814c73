#include <numeric>
#include <vector>

#include "client/draw/board_scene.hpp"
#include "client/languages/labels.hpp"
#include "client/model/campaign.hpp"
#include "client/model/match.hpp"
#include "client/screens/app.hpp"
#include "client/screens/hud/stage_brief.hpp"
#include "client/screens/menus/island.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "common/game/catalogue.hpp"
#include "common/game/mode.hpp"
#include "proto/files/stage_file.hpp"

namespace interlace {
namespace {

constexpr float stage_map_width = 864;
constexpr int harbours_abreast = 2;

Rules rules_of_stage(const SharedStage& stage) {
  return with_stage(rules_of(game_of_stages()), stage);
}

/// One bay, as the first crates come.
View opening_of(const SharedStage& stage) {
  View view;
  view.phase = Phase::playing;
  view.rules = rules_of_stage(stage);
  view.board = first_board(view.rules, 1);
  view.fixtures = stage->fixtures;
  view.crates = stage->machines;
  for (const StageCrate& due : stage->crates) {
    if (due.second > stage->crates.front().second) break;
    Crate crate{.piece = due.piece, .kind = due.kind, .weight = due.weight, .dock_row = due.dock_row};
    if (due.dock.first < due.dock.last) crate.dock = due.dock;
    crate.hangs_until = due.hook_ticks ? due.hook_ticks : stage->hook_ticks;
    crate.needs = due.weight;
    view.crates.push_back(crate);
  }
  for (int id = 0; Crate & crate : view.crates) crate.id = id++;
  return view;
}

class StagesScreen final : public Screen {
 public:
  StagesScreen(App& app, Match* match) : Screen(app), match_(match) {
    if (match_ == nullptr) campaign_ = app.machine().campaign(app.settings().stars, false);
    follow_match();
    const auto unwon =
        std::ranges::find_if(campaign_.open, [&](int it) { return stars_at(campaign_, it) == 0; });
    suggested_ = previewed_ = unwon != campaign_.open.end() ? *unwon : 0;
  }

  bool update(Time /*now*/) override { return follow_match(); }

  void show(Ui& ui) override {
    if (std::exchange(has_left_, false)) open_all(campaign_.all_open);
    const Translator& tr = ui.tr;
    Page frame = page(ui, tr("Cargo stages"));
    if (frame.back) app().close(*this);
    ui.canvas.text(tr("Stars: {} of {}", std::reduce(campaign_.stars.begin(), campaign_.stars.end()),
                      max_stars * std::ssize(built_in_stages())),
                   frame.header, {text_size::large, palette::gold, Align::right, true});

    Rect map = frame.body.cut_left(stage_map_width, wide_gap);
    const Rect foot = map.cut_bottom(field_height, gap);
    const auto& harbours = catalogue().harbours;
    const int lines = (static_cast<int>(harbours.size()) + harbours_abreast - 1) / harbours_abreast;
    const float height = map.h / real(lines);
    draw_sea(ui.canvas, map);
    for (int index = 0; const HarbourEntry& harbour : harbours) {
      const Rect across = map.column(index % harbours_abreast, harbours_abreast);
      const int line = index++ / harbours_abreast;
      show_harbour(ui, {across.x, across.y + real(line) * height, across.w, height}, harbour);
    }
    if (button(ui, foot.column(0, 3, gap), tr("Endless Cargo"))) choose({}, ui.now);
    if (toggle(ui, foot.column(1, 3, gap), tr("Open every stage"), campaign_.all_open))
      open_all(!campaign_.all_open);
    if (match_ != nullptr && button(ui, foot.column(2, 3, gap), tr("Our stages"))) {
      app().close(*this);
      app().open(shelf_screen(app(), *match_));
    }

    const View view = opening_of(built_in_stages()[previewed_]);
    draw_stage_brief(ui, frame.body, view);
    BoardScene{}.draw(ui.canvas, panel(ui.canvas, frame.body).inset(tight_gap), view,
                      {.tr = tr, .puzzle = true}, ui.now);
  }

 private:
  bool follow_match() {
    if (match_ == nullptr || !match_->view().campaign || *match_->view().campaign == campaign_) return false;
    campaign_ = *match_->view().campaign;
    return true;
  }

  void show_harbour(Ui& ui, const Rect& area, const HarbourEntry& harbour) {
    const auto& stages = built_in_stages();
    std::vector<int> places;
    std::vector<MapStop> stops;
    for (int place = 0; place < std::ssize(stages); ++place) {
      if (stages[place]->harbour != harbour.key) continue;
      places.push_back(place);
      stops.push_back({.id = stages[place]->name,
                       .number = place + 1,
                       .title = text_of(ui.tr, stages[place]->title),
                       .stars = stars_at(campaign_, place),
                       .open = is_open(campaign_, place),
                       .suggested = place == suggested_});
      if (ui.focus.id == stages[place]->name) previewed_ = place;
    }
    const auto chosen = show_island(ui, area, harbour, stops);
    if (!chosen) return;
    if (stops[*chosen].open) {
      choose(stages[places[*chosen]], ui.now);
    } else {
      app().toast(ui.tr("Win a star on the stage before it, or open every stage."));
    }
  }

  void open_all(bool open) {
    if (match_ != nullptr) {
      match_->send(SetStagesOpen{open});
    } else {
      campaign_ = app().machine().campaign(app().settings().stars, open);
    }
  }

  void choose(const SharedStage& stage, Time now) {
    if (match_ != nullptr) {
      match_->configure(rules_of_stage(stage), now);
      app().close(*this);
    } else {
      app().open(local_match(app(), rules_of_stage(stage)));
      has_left_ = true;
    }
  }

  Match* match_;
  Campaign campaign_;
  int suggested_ = 0;
  int previewed_ = 0;
  bool has_left_ = false;  // for a room, in which stars may be won
};

}  // namespace

ScreenPtr stages_screen(App& app, Match* match) {
  return std::make_unique<StagesScreen>(app, match);
}

}  // namespace interlace
