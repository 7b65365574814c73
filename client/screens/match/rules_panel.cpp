#include "client/languages/labels.hpp"
#include "client/screens/match/match_context.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

/// Lays out the settings as lines, each of which edits `rules` when it is shown.
class RuleLines {
 public:
  RuleLines(Ui& ui, Rules& rules, bool enabled) : ui_(&ui), rules_(&rules), enabled_(enabled) {}

  int count() const { return static_cast<int>(lines_.size()); }
  void show(int index, const Rect& area) const { lines_[index](area); }

  void add(std::string label, std::string value, std::function<void(int)> step) {
    lines_.emplace_back(
        [this, label = std::move(label), value = std::move(value), step = std::move(step)](const Rect& area) {
          if (const int by = stepper(*ui_, area, label, value, enabled_)) step(by);
        });
  }

  void add(std::string label, bool Rules::* setting) {
    lines_.emplace_back([this, label = std::move(label), setting](const Rect& area) {
      if (toggle(*ui_, area, label, rules_->*setting, enabled_)) rules_->*setting = !(rules_->*setting);
    });
  }

  void add(std::string label, std::string value, int Rules::* setting, std::vector<int> stops) {
    add(std::move(label), std::move(value), [this, setting, stops = std::move(stops)](int by) {
      rules_->*setting = next_stop(stops, rules_->*setting, by);
    });
  }

  /// Null comes before the first stop.
  void add(std::string label, std::string value, std::optional<int> Rules::* setting,
           std::vector<int> stops) {
    stops.insert(stops.begin(), -1);
    add(std::move(label), std::move(value), [this, setting, stops = std::move(stops)](int by) {
      const int next = next_stop(stops, (rules_->*setting).value_or(-1), by);
      rules_->*setting = next < 0 ? std::nullopt : std::optional{next};
    });
  }

 private:
  Ui* ui_;
  Rules* rules_;
  bool enabled_;
  std::vector<std::function<void(const Rect&)>> lines_;
};

std::string seconds_label(const Translator& tr, int ticks) {
  return tr("{} s", fmt::format("{:.2g}", real(ticks) / ticks_per_second));
}

std::string number_or(std::optional<int> number, std::string otherwise) {
  return number ? std::to_string(*number) : std::move(otherwise);
}

}  // namespace

void show_rules(Ui& ui, const Rect& area, Match& match) {
  const Translator& tr = ui.tr;
  Rules rules = match.view().rules;
  RuleLines lines{ui, rules, match.is_host()};
  constexpr int minute = 60 * ticks_per_second;
  lines.add(tr("Preset"), label_of(tr, rules.preset),
            [&](int by) { rules = rules_of(cycled(rules.preset, by)); });
  lines.add(tr("Shapes"), label_of(tr, rules.pieces), [&](int by) {
    rules.pieces = ShapeSet{cycled(rules.pieces.built_in().value_or(BuiltInSet{}), by)};
  });
  lines.add(tr("Mode"), label_of(tr, rules.mode), [&](int by) { rules.mode = cycled(rules.mode, by); });
  lines.add(tr("Pushing"), &Rules::push);
  lines.add(tr("A row falls in"), seconds_label(tr, rules.gravity_ticks), &Rules::gravity_ticks,
            {6, 12, 18, 30, 45, 60, 120});
  lines.add(tr("Speed up"), &Rules::speed_up);
  lines.add(tr("Time limit"), rules.time_limit_ticks ? clock_label(*rules.time_limit_ticks) : tr("No limit"),
            &Rules::time_limit_ticks, {minute, 2 * minute, 3 * minute, 5 * minute, 10 * minute, 20 * minute});
  lines.add(tr("Width"), number_or(rules.width, tr("Automatic")), &Rules::width,
            {10, 15, 20, 30, 40, 60, 100, 160, 320});
  lines.add(tr("Height"), std::to_string(rules.height), &Rules::height, {15, 20, 25, 30, 40, 60});
  lines.add(tr("Section width"), number_or(rules.section_width, tr("Whole board")), &Rules::section_width,
            {5, 10, 15, 20, 30, 40});
  lines.add(tr("Revive"), &Rules::revive);
  lines.add(tr("Previews"), std::to_string(rules.previews), &Rules::previews, {1, 2, 3, 4, 5});
  lines.add(tr("Lock delay"), seconds_label(tr, rules.lock_delay_ticks), &Rules::lock_delay_ticks,
            {0, 15, 30, 60, 120});
  lines.add(tr("Lifts for each piece"), number_or(rules.max_lifts, tr("No limit")), &Rules::max_lifts,
            {0, 3, 10, 30});
  lines.add(tr.as("rule", "Drop"), &Rules::hard_drop);
  lines.add(tr.as("rule", "Hold"), &Rules::hold);
  lines.add(tr("Wall kicks"), &Rules::kicks);

  const Rect inside = panel(ui.canvas, area, match.is_host() ? tr("Rules") : tr("Rules, chosen by the host"));
  list(ui, inside, "rules", lines.count(), 38, [&](int index, const Rect& line) { lines.show(index, line); });
  if (rules != match.view().rules)
    match.send(Configure{change_between(match.view().rules, rules), std::nullopt});
}

}  // namespace interlace
