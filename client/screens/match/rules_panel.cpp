#include "client/languages/labels.hpp"
#include "client/screens/match/match_context.hpp"
#include "client/ui/page.hpp"
#include "common/game/mode.hpp"
#include "proto/files/stage_file.hpp"

namespace interlace {
namespace {

constexpr int one_second = ticks_per_second;
constexpr int one_minute = 60 * one_second;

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

  /// A value that needs the whole line.
  void add_wide(std::string id, std::string value, std::function<void(int)> step) {
    lines_.emplace_back(
        [this, id = std::move(id), value = std::move(value), step = std::move(step)](const Rect& area) {
          if (const int by = stepper(*ui_, area, "", value, enabled_, id)) step(by);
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
  return tr("{} s", fmt::format("{:.3g}", real(ticks) / ticks_per_second));
}

std::string number_or(std::optional<int> number, std::string otherwise) {
  return number ? std::to_string(*number) : std::move(otherwise);
}

std::string seconds_or(const Translator& tr, std::optional<int> ticks, std::string otherwise) {
  return ticks ? seconds_label(tr, *ticks) : std::move(otherwise);
}

/// The next value in that direction under which the server can play.
template <class Choice>
Choice next_playable(const Match& match, Choice choice, int by, Rules (*rules_under)(Choice)) {
  const auto is_served = [&](Feature feature) { return match.server_has(feature); };
  choice = cycled(choice, by);
  while (!std::ranges::all_of(features_needed(rules_under(choice)), is_served)) choice = cycled(choice, by);
  return choice;
}

/// Endless Cargo comes before the first stage.
void add_stage(RuleLines& lines, const Translator& tr, Rules& rules, const Settings& settings) {
  const auto& stages = built_in_stages();
  const int count = static_cast<int>(stages.size());
  const int number =
      static_cast<int>(std::ranges::find(stages, rules.stage) - stages.begin() + 1) % (count + 1);
  std::string label = rules.stage ? text_of(tr, rules.stage->title) : tr("Endless, or choose a stage");
  if (number > 0) {
    label = tr("Stage {}: {}", number, label);
    if (const auto stars = settings.stars.find(rules.stage->name); stars != settings.stars.end())
      label += " · " + tr.plural("{} star", "{} stars", stars->second);
  }
  lines.add_wide("stage", label, [&rules, &stages, count, number](int by) {
    const int next = (number + by + count + 1) % (count + 1);
    rules.stage = next == 0 ? SharedStage{} : stages[next - 1];
    // What the last stage set is not the host's choice.
    const Rules usual = rules_of(rules.preset);
    rules.height = next == 0 ? usual.height : rules.height;
    rules.gravity_ticks = next == 0 ? usual.gravity_ticks : rules.gravity_ticks;
  });
}

void add_game(RuleLines& lines, const Translator& tr, Rules& rules, const MatchContext& context) {
  const Match& match = context.match;
  lines.add(tr("Preset"), label_of(tr, rules.preset),
            [&](int by) { rules = rules_of(next_playable(match, rules.preset, by, rules_of)); });
  if (rules.mode == Mode::cargo) add_stage(lines, tr, rules, context.app->settings());
  lines.add(tr("Shapes"), label_of(tr, rules.pieces), [&](int by) {
    rules.pieces = ShapeSet{cycled(rules.pieces.built_in().value_or(BuiltInSet{}), by)};
  });
  lines.add(tr("Mode"), label_of(tr, rules.mode), [&](int by) {
    rules.mode = next_playable<Mode>(match, rules.mode, by, [](Mode mode) { return Rules{.mode = mode}; });
  });
  if (rules.mode == Mode::cargo) {
    lines.add(tr("Lives"), number_or(rules.lives, rules.stage ? tr("No limit") : tr("Automatic")),
              &Rules::lives, {1, 3, 5, 10, 20, 50, 99});
  }
  if (has_crates(rules) && !rules.stage) {
    lines.add(
        tr("A crate every"), seconds_or(tr, rules.crate_ticks, tr("Automatic")), &Rules::crate_ticks,
        {3 * one_second, 5 * one_second, 7 * one_second, 10 * one_second, 15 * one_second, 30 * one_second});
  }
  lines.add(tr("Pushing"), &Rules::push);
}

/// A stage decides its own size and speed.
void add_pace_and_board(RuleLines& lines, const Translator& tr, const Rules& rules) {
  if (!rules.stage) {
    lines.add(tr("A row falls in"), seconds_label(tr, rules.gravity_ticks), &Rules::gravity_ticks,
              {6, 12, 18, 30, 45, 60, 120});
  }
  lines.add(tr("Speed up"), &Rules::speed_up);
  lines.add(tr("Time limit"), rules.time_limit_ticks ? clock_label(*rules.time_limit_ticks) : tr("No limit"),
            &Rules::time_limit_ticks,
            {one_minute, 2 * one_minute, 3 * one_minute, 5 * one_minute, 10 * one_minute, 20 * one_minute});
  if (!rules.stage) {
    lines.add(tr("Width"), number_or(rules.width, tr("Automatic")), &Rules::width,
              {10, 15, 20, 30, 40, 60, 100, 160, 320});
    lines.add(tr("Height"), std::to_string(rules.height), &Rules::height, {15, 20, 25, 30, 40, 60});
  }
  lines.add(tr("Section width"), number_or(rules.section_width, tr("Whole board")), &Rules::section_width,
            {5, 10, 15, 20, 30, 40});
  lines.add(tr("Revive"), &Rules::revive);
}

void add_fairness(RuleLines& lines, const Translator& tr, const Rules& rules) {
  lines.add(tr("A knockout lasts"), seconds_or(tr, rules.knockout_ticks, tr("Off")), &Rules::knockout_ticks,
            {one_second, 3 * one_second, 5 * one_second, 10 * one_second, 20 * one_second});
  lines.add(tr("Shove delay"), rules.shove_ticks == 0 ? tr("Off") : seconds_label(tr, rules.shove_ticks),
            &Rules::shove_ticks, {0, 3, 6, 12, 30});
  lines.add(tr("Lanes move every"), seconds_or(tr, rules.lane_ticks, tr("Off")), &Rules::lane_ticks,
            {10 * one_second, 15 * one_second, 30 * one_second, one_minute});
  lines.add(tr("Steals and assists"), &Rules::steals_and_assists);
}

void add_handling(RuleLines& lines, const Translator& tr, const Rules& rules) {
  lines.add(tr("Previews"), std::to_string(rules.previews), &Rules::previews, {1, 2, 3, 4, 5});
  lines.add(tr("Lock delay"), seconds_label(tr, rules.lock_delay_ticks), &Rules::lock_delay_ticks,
            {0, 15, 30, 60, 120});
  lines.add(tr("Lifts for each piece"), number_or(rules.max_lifts, tr("No limit")), &Rules::max_lifts,
            {0, 3, 10, 30});
  lines.add(tr.as("rule", "Drop"), &Rules::hard_drop);
  lines.add(tr.as("rule", "Hold"), &Rules::hold);
  lines.add(tr("Wall kicks"), &Rules::kicks);
}

}  // namespace

void show_rules(Ui& ui, const Rect& area, MatchContext& context) {
  const Translator& tr = ui.tr;
  Match& match = context.match;
  Rules rules = match.rules();
  RuleLines lines{ui, rules, match.is_host()};
  add_game(lines, tr, rules, context);
  add_pace_and_board(lines, tr, rules);
  if (!match.server_is_release_one()) add_fairness(lines, tr, rules);
  add_handling(lines, tr, rules);

  const Rect inside = panel(ui.canvas, area, match.is_host() ? tr("Rules") : tr("Rules, chosen by the host"));
  list(ui, inside, "rules", lines.count(), 38, [&](int index, const Rect& line) { lines.show(index, line); });
  if (rules != match.rules()) match.configure(rules, ui.now);
}

}  // namespace interlace
