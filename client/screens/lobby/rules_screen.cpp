#include "client/languages/labels.hpp"
#include "client/model/campaign.hpp"
#include "client/screens/lobby/lobby_parts.hpp"
#include "client/ui/page.hpp"
#include "common/game/form.hpp"
#include "proto/files/stage_file.hpp"

namespace interlace {
namespace {

constexpr float rule_control_width = 520;

/// Among those that are open, which the endless game comes before.
SharedStage stage_beside(const SharedStage& stage, int by, const Shared<Campaign>& campaign) {
  std::vector<SharedStage> stops(1);
  for (int place = 0; const SharedStage& it : built_in_stages()) {
    if (it == stage || (campaign && is_open(*campaign, place))) stops.push_back(it);
    ++place;
  }
  const auto count = std::ssize(stops);
  return stops[(std::ranges::find(stops, stage) - stops.begin() + by + count) % count];
}

void show_setting(Ui& ui, Rect area, const FormLine& line, Rules& rules, const View& view, bool enabled) {
  const Translator& tr = ui.tr;
  const int seen = ui.focus_seen();
  const Rect control = area.cut_left(rule_control_width, wide_gap);
  const std::string label = text_of(tr, line.label);
  if (line.type == SettingType::flag) {
    if (toggle(ui, control, label, line.on, enabled)) rules = stepped(rules, line.key, 1);
  } else if (line.type == SettingType::stage) {
    const std::string title = rules.stage ? text_of(tr, rules.stage->title) : tr("Endless");
    if (const int by = stepper(ui, control, label, title, enabled))
      rules = with_stage(rules, stage_beside(rules.stage, by, view.campaign));
  } else if (const int by = stepper(ui, control, label, text_of(tr, line.value), enabled)) {
    rules = stepped(rules, line.key, by);
  }
  ui.canvas.text(text_of(tr, line.help), area,
                 {text_size::body, ui.focus_seen() == seen ? palette::dim : palette::text});
}

class RulesScreen final : public Screen {
 public:
  RulesScreen(App& app, Match& match) : Screen(app), match_(&match) {}

  bool update(Time /*now*/) override {
    return std::exchange(shown_news_, match_->news_count()) != match_->news_count();
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Match& match = *match_;
    const bool enabled = match.may(Right::configure);
    Page frame = page(ui, enabled ? tr("Custom") : tr("Rules, chosen by the host"));
    if (frame.back) app().close(*this);
    const Board& board = match.view().board;
    ui.canvas.text(tr("Board: {} × {}", board.width(), board.height()), frame.header,
                   {text_size::body, palette::dim, Align::right});
    ui.canvas.text(text_of(tr, match.game().goal), frame.body.cut_bottom(label_height, gap),
                   {text_size::large, palette::accent, Align::centre});
    Rules rules = match.rules();
    const std::vector<FormLine> lines = form_of(rules);
    list(ui, panel(ui.canvas, frame.body), "rules", static_cast<int>(lines.size()), row_height,
         [&](int index, const Rect& area) {
           show_setting(ui, area, lines[index], rules, match.view(), enabled);
         });
    if (rules != match.rules()) match.configure(rules, ui.now);
  }

 private:
  Match* match_;
  std::uint64_t shown_news_ = 0;
};

}  // namespace

ScreenPtr rules_screen(App& app, Match& match) {
  return std::make_unique<RulesScreen>(app, match);
}

}  // namespace interlace
