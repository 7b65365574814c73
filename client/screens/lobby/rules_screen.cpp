#include "client/languages/game_texts.hpp"
#include "client/languages/labels.hpp"
#include "client/model/game_choice.hpp"
#include "client/screens/lobby/lobby.hpp"
#include "client/ui/page.hpp"
#include "common/game/mode.hpp"
#include "proto/files/stage_file.hpp"

namespace interlace {
namespace {

constexpr float rule_control_width = 520;
constexpr int one_second = ticks_per_second;
constexpr int one_minute = 60 * one_second;

/// A setting's name, and what it does.
struct RuleWords {
  std::string label;
  std::string meaning;
};

/// Lays out the settings as lines, each of which edits `rules` when it is shown.
class RuleLines {
 public:
  RuleLines(Ui& ui, Rules& rules, bool enabled) : ui_(&ui), rules_(&rules), enabled_(enabled) {}

  int count() const { return static_cast<int>(lines_.size()); }

  void show(int index, Rect area) const {
    const Line& line = lines_[index];
    const int seen = ui_->focus_seen();
    const Rect control = area.cut_left(rule_control_width, wide_gap);
    if (line.flag != nullptr) {
      bool& on = rules_->*line.flag;
      if (toggle(*ui_, control, line.words.label, on, enabled_)) on = !on;
    } else if (const int by = stepper(*ui_, control, line.words.label, line.value, enabled_)) {
      line.step(by);
    }
    ui_->canvas.text(line.words.meaning, area,
                     {text_size::body, ui_->focus_seen() == seen ? palette::dim : palette::text});
  }

  void add(RuleWords words, std::string value, std::function<void(int)> step) {
    lines_.push_back({std::move(words), std::move(value), std::move(step)});
  }

  void add(RuleWords words, bool Rules::* setting) { lines_.push_back({std::move(words), {}, {}, setting}); }

  void add(RuleWords words, std::string value, int Rules::* setting, std::vector<int> stops) {
    add(std::move(words), std::move(value), [this, setting, stops = std::move(stops)](int by) {
      rules_->*setting = next_stop(stops, rules_->*setting, by);
    });
  }

  /// Null comes before the first stop.
  void add(RuleWords words, std::string value, std::optional<int> Rules::* setting, std::vector<int> stops) {
    stops.insert(stops.begin(), -1);
    add(std::move(words), std::move(value), [this, setting, stops = std::move(stops)](int by) {
      const int next = next_stop(stops, (rules_->*setting).value_or(-1), by);
      rules_->*setting = next < 0 ? std::nullopt : std::optional{next};
    });
  }

 private:
  struct Line {
    RuleWords words;
    std::string value;
    std::function<void(int)> step;
    bool Rules::* flag = nullptr;  // in place of those two
  };

  Ui* ui_;
  Rules* rules_;
  bool enabled_;
  std::vector<Line> lines_;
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
  choice = cycled(choice, by);
  while (!server_can_play(match, rules_under(choice))) choice = cycled(choice, by);
  return choice;
}

/// Endless Cargo comes before the first stage.
void add_stage(RuleLines& lines, const Translator& tr, Rules& rules) {
  const auto& stages = built_in_stages();
  const int count = static_cast<int>(stages.size());
  const int number =
      static_cast<int>(std::ranges::find(stages, rules.stage) - stages.begin() + 1) % (count + 1);
  const std::string title = rules.stage ? text_of(tr, rules.stage->title) : tr("Endless Cargo");
  lines.add({tr("Stage"), tr("A set course of crates, played for stars.")}, title,
            [&rules, &stages, count, number](int by) {
              const int next = (number + by + count + 1) % (count + 1);
              rules.stage = next == 0 ? SharedStage{} : stages[next - 1];
              // What the last stage set is not the host's choice.
              const Rules usual = rules_of(rules.preset);
              rules.height = next == 0 ? usual.height : rules.height;
              rules.gravity_ticks = next == 0 ? usual.gravity_ticks : rules.gravity_ticks;
            });
}

void add_game(RuleLines& lines, const Translator& tr, Rules& rules, const Match& match) {
  lines.add({tr("Preset"), tr("The game to start from. It resets all the rest.")}, label_of(tr, rules.preset),
            [&](int by) { rules = rules_of(next_playable(match, rules.preset, by, rules_of)); });
  if (rules.mode == Mode::cargo) add_stage(lines, tr, rules);
  lines.add({tr("Shapes"), tr("The pieces that fall.")}, label_of(tr, rules.pieces), [&](int by) {
    rules.pieces = ShapeSet{cycled(rules.pieces.built_in().value_or(BuiltInSet{}), by)};
  });
  lines.add({tr("Mode"), tr("Who plays with whom, and what wins.")}, label_of(tr, rules.mode), [&](int by) {
    rules.mode = next_playable<Mode>(match, rules.mode, by, [](Mode mode) { return Rules{.mode = mode}; });
  });
  if (rules.mode == Mode::cargo) {
    lines.add({tr("Lives"), tr("How many crates may be lost.")},
              number_or(rules.lives, rules.stage ? tr("No limit") : tr("Automatic")), &Rules::lives,
              {1, 3, 5, 10, 20, 50, 99});
  }
  if (has_crates(rules) && !rules.stage) {
    lines.add(
        {tr("A crate every"), tr("The time between crates.")},
        seconds_or(tr, rules.crate_ticks, tr("Automatic")), &Rules::crate_ticks,
        {3 * one_second, 5 * one_second, 7 * one_second, 10 * one_second, 15 * one_second, 30 * one_second});
  }
  if (rules.mode == Mode::coop && !match.server_is_release_one())
    lines.add({tr("Rows to finish"), tr("Clearing this many ends the round, against the clock.")},
              number_or(rules.goal_rows, tr("No limit")), &Rules::goal_rows, {10, 20, 40, 100, 200});
  lines.add({tr("Pushing"), tr("Moving into a piece pushes it.")}, &Rules::push);
}

/// A stage decides its own size and speed.
void add_pace_and_board(RuleLines& lines, const Translator& tr, const Rules& rules) {
  if (!rules.stage) {
    lines.add({tr("A row falls in"), tr("How fast pieces fall at first.")},
              seconds_label(tr, rules.gravity_ticks), &Rules::gravity_ticks, {6, 12, 18, 30, 45, 60, 120});
  }
  lines.add({tr("Speed up"), tr("Pieces fall faster at each level.")}, &Rules::speed_up);
  lines.add({tr("Time limit"), tr("The round ends when this is up.")},
            rules.time_limit_ticks ? clock_label(*rules.time_limit_ticks) : tr("No limit"),
            &Rules::time_limit_ticks,
            {one_minute, 2 * one_minute, 3 * one_minute, 5 * one_minute, 10 * one_minute, 20 * one_minute});
  if (!rules.stage) {
    lines.add({tr("Width"), tr("Columns. Automatic grows with the players.")},
              number_or(rules.width, tr("Automatic")), &Rules::width,
              {10, 15, 20, 30, 40, 60, 100, 160, 320});
    lines.add({tr("Height"), tr("Rows from the top to the floor.")}, std::to_string(rules.height),
              &Rules::height, {15, 20, 25, 30, 40, 60});
  }
  lines.add({tr("Section width"), tr("A row clears once it is full for this width.")},
            number_or(rules.section_width, tr("Whole board")), &Rules::section_width,
            {5, 10, 15, 20, 30, 40});
  lines.add({tr("Revive"), tr("Those who are out come back.")}, &Rules::revive);
}

void add_fairness(RuleLines& lines, const Translator& tr, const Rules& rules) {
  lines.add({tr("A knockout lasts"), tr("How long one who builds to the top sits out.")},
            seconds_or(tr, rules.knockout_ticks, tr("Off")), &Rules::knockout_ticks,
            {one_second, 3 * one_second, 5 * one_second, 10 * one_second, 20 * one_second});
  lines.add({tr("Shove delay"), tr("The wait between one sideways push and the next.")},
            rules.shove_ticks == 0 ? tr("Off") : seconds_label(tr, rules.shove_ticks), &Rules::shove_ticks,
            {0, 3, 6, 12, 30});
  lines.add({tr("Lanes move every"), tr("Everyone moves over, so nobody keeps the best place.")},
            seconds_or(tr, rules.lane_ticks, tr("Off")), &Rules::lane_ticks,
            {10 * one_second, 15 * one_second, 30 * one_second, one_minute});
  lines.add({tr("Steals and assists"), tr("Count the pushes that spoil or make a clear.")},
            &Rules::steals_and_assists);
}

void add_handling(RuleLines& lines, const Translator& tr, const Rules& rules) {
  lines.add({tr("Previews"), tr("How many of your next pieces you see.")}, std::to_string(rules.previews),
            &Rules::previews, {1, 2, 3, 4, 5});
  lines.add({tr("Lock delay"), tr("How long a piece can still slide once it lands.")},
            seconds_label(tr, rules.lock_delay_ticks), &Rules::lock_delay_ticks, {0, 15, 30, 60, 120});
  lines.add({tr("Lifts for each piece"), tr("How often a piece may move up.")},
            number_or(rules.max_lifts, tr("No limit")), &Rules::max_lifts, {0, 3, 10, 30});
  lines.add({tr.as("rule", "Drop"), tr("One key sends a piece straight down.")}, &Rules::hard_drop);
  lines.add({tr.as("rule", "Hold"), tr("Put a piece aside for later.")}, &Rules::hold);
  lines.add({tr("Wall kicks"), tr("A piece with no room to turn hops aside.")}, &Rules::kicks);
}

class RulesScreen final : public Screen {
 public:
  RulesScreen(App& app, Match& match) : Screen(app), match_(&match) {}

  bool update(Time /*now*/) override {
    if (shown_ == match_->view().rules) return false;
    shown_ = match_->view().rules;
    return true;
  }

  void show(Ui& ui) override {
    const Translator& tr = ui.tr;
    Match& match = *match_;
    Page frame = page(ui, match.is_host() ? tr("Custom") : tr("Rules, chosen by the host"));
    if (frame.back) app().close(*this);
    const Board& board = match.view().board;
    ui.canvas.text(tr("Board: {} × {}", board.width(), board.height()), frame.header,
                   {text_size::body, palette::dim, Align::right});
    Rules rules = match.rules();
    ui.canvas.text(goal_line(tr, rules), frame.body.cut_bottom(label_height, gap),
                   {text_size::large, palette::accent, Align::centre});

    RuleLines lines{ui, rules, match.is_host()};
    add_game(lines, tr, rules, match);
    add_pace_and_board(lines, tr, rules);
    if (!match.server_is_release_one()) add_fairness(lines, tr, rules);
    add_handling(lines, tr, rules);
    list(ui, panel(ui.canvas, frame.body), "rules", lines.count(), row_height,
         [&](int index, const Rect& line) { lines.show(index, line); });
    if (rules != match.rules()) match.configure(rules, ui.now);
  }

 private:
  Match* match_;
  Rules shown_;
};

}  // namespace

ScreenPtr rules_screen(App& app, MatchContext& context) {
  return std::make_unique<RulesScreen>(app, context.match);
}

}  // namespace interlace
