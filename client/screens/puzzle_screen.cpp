#include "client/audio/round_sounds.hpp"
#include "client/draw/board_scene.hpp"
#include "client/draw/tiles.hpp"
#include "client/input/player_input.hpp"
#include "client/languages/labels.hpp"
#include "client/model/playback.hpp"
#include "client/screens/app.hpp"
#include "client/screens/hud.hpp"
#include "client/screens/puzzle_goal.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "common/system/log.hpp"
#include "proto/files/puzzle_file.hpp"
#include "proto/json/json_file.hpp"

namespace interlace {
namespace {

constexpr std::string_view switch_button = "Button6";
/// The keys that solved it must not also press a button.
constexpr Duration verdict_grace = 500ms;

class PuzzleScreen final : public Screen {
 public:
  PuzzleScreen(App& app, std::span<const Puzzle> series, int people)
      : Screen(app), series_(series.begin(), series.end()), people_(people), run_(series_.front()) {
    begin();
  }

  bool is_live() const override { return is_steering() || run_.demonstrating(); }

  bool update(Time now) override {
    if (!is_steering()) player_input_.release_all();
    for (const Binding binding : player_input_.repeats(app().settings(), now)) play(binding);
    for (int ticks = pacer_.ticks_due(now, menu_open_ ? 0 : 1); ticks > 0; --ticks) run_.run_tick();
    if (!run_.playable().contains(current_)) switch_piece();

    View view = puzzle_view(app().tr(), run_);
    view.tick = view_.tick;
    const std::vector<Event> events = run_.take_events();
    if (view == view_ && events.empty() && run_.status() == status_) return false;
    view_ = std::move(view);
    scene_.observe(view_, events, std::exchange(steered_, {}), now);
    for (const Cue& cue : sounds_.observe(view_, events, {run_.puzzle().people, true})) {
      // A puzzle has an ending of its own, and a high stack is no danger in it.
      if (cue.sound != Sound::over && cue.sound != Sound::danger) app().play(cue);
    }
    if (std::exchange(status_, run_.status()) != run_.status()) judge(now);
    return true;
  }

  bool handle(const InputEvent& event, Time now) override {
    const bool pressed = event.kind == InputEvent::Kind::press;
    if (status_ == PuzzleStatus::playing && (event.presses("Escape") || event.presses_start())) {
      menu_open_ = !menu_open_;
      focus().reset();
      return true;
    }
    if (event.presses("Backspace") && !is_steering()) {
      begin();
      return true;
    }
    if (pressed && !is_steering()) return now - judged_ < verdict_grace;
    if (const auto binding = player_input_.take(event, layouts(), app().settings(), now)) {
      play(*binding);
    } else if (event.is_fresh_press() && (event.key == "Tab" || event.key == switch_button)) {
      switch_piece();
    } else if (event.presses("Backspace")) {
      begin();
    }
    return pressed;
  }

  void show(Ui& ui) override {
    Rect area = content_area(ui.canvas);
    Rect left = area.cut_left(370, wide_gap);
    const Rect right = area.cut_right(270, wide_gap);
    Look look = app().look(view_.rules, shared() ? run_.puzzle().people : SeatSet{current_});
    look.classic = app().settings().theme == ThemeChoice::classic;
    look.loose = run_.puzzle().loose();
    look.puzzle = true;
    draw_targets(ui.canvas, scene_.draw(ui.canvas, area.inset(4), view_, look, ui.now), run_);
    if (scene_.animating(ui.now)) ui.animate();
    draw_brief(ui, left);
    draw_players(ui, right, look);
    show_buttons(ui, left);
  }

 private:
  bool is_lesson() const { return run_.puzzle().id.starts_with("tutorial/"); }
  bool is_steering() const {
    return status_ == PuzzleStatus::playing && !menu_open_ && !run_.demonstrating();
  }
  /// Two people, each with a piece. Otherwise one switches between them.
  bool shared() const { return people_ > 1 && run_.puzzle().people.size() == 2; }

  std::vector<Layout> layouts() const {
    std::vector<Layout> all =
        shared() ? std::vector{Layout::wasd, Layout::arrows} : std::vector{Layout::alone};
    for (int pad = 0; pad < max_pads; ++pad) all.push_back(pad_layout(pad));
    return all;
  }

  Layout layout_shown() const {
    return app().last_device() == keyboard ? layouts().front() : pad_layout(app().last_device());
  }

  void begin() {
    run_ = PuzzleRun{series_[index_]};
    status_ = PuzzleStatus::playing;
    view_ = puzzle_view(app().tr(), run_);
    scene_ = {};
    sounds_ = {};
    sounds_.observe(view_, {}, {});
    menu_open_ = false;
    current_ = *run_.puzzle().people.begin();
    focus().reset();
  }

  void play(Binding binding) {
    const bool is_second = binding.layout == Layout::arrows || device_of(binding.layout) % 2 == 1;
    const Seat seat = shared() ? *std::next(run_.puzzle().people.begin(), is_second ? 1 : 0) : current_;
    run_.apply(seat, binding.action);
    steered_.insert(seat);
  }

  void switch_piece() {
    const SeatSet playable = run_.playable();
    if (playable.empty()) return;
    const auto later = std::ranges::find_if(playable, [&](Seat seat) { return seat > current_; });
    current_ = later != SeatSet::end() ? *later : *playable.begin();
    // A key that was held for one piece is not meant for the other.
    if (!shared()) player_input_.release_all();
  }

  void judge(Time now) {
    judged_ = now;
    focus().reset();
    const std::string& id = run_.puzzle().id;
    app().play(status_ == PuzzleStatus::solved ? Sound::fanfare : Sound::out);
    if (status_ != PuzzleStatus::solved || run_.demonstrating() || id.empty()) return;
    app().change_settings([&](Settings& settings) {
      if (std::ranges::find(settings.solved, id) == settings.solved.end()) settings.solved.push_back(id);
    });
  }

  std::string hint(const Translator& tr) const {
    std::string text = text_of(tr, run_.puzzle().hint);
    for (const Action action : every<Action>()) {
      const std::string mark = fmt::format("{{{}}}", keyword_of(action));
      // Two people have different keys, so they are told the action.
      const std::string key = shared() ? label_of(tr, action)
                                       : key_label(app().settings().controls.key({layout_shown(), action}));
      for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark))
        text.replace(at, mark.size(), '[' + key + ']');
    }
    return text;
  }

  void draw_brief(Ui& ui, Rect& column) const {
    const Translator& tr = ui.tr;
    const TextStyle style{text_size::body};
    const std::string text = hint(tr);
    const float height = std::min(260.F, ui.canvas.height_of(text, column.w - 32, style));
    Rect rest = panel(ui.canvas, column.cut_top(120 + height + goal_height(run_), gap),
                      is_lesson() ? tr("Lesson {} of {}", index_ + 1, series_.size()) : tr("Puzzle"))
                    .inset(4, 0);
    ui.canvas.text(text_of(tr, run_.puzzle().title), rest.cut_top(34, 10),
                   {text_size::heading, palette::text, Align::left, true});
    ui.canvas.paragraph(text, rest.cut_top(height, wide_gap), style);
    draw_goal(ui, rest, run_);
  }

  void draw_players(Ui& ui, Rect column, const Look& look) const {
    for (const Seat number : look.local) {
      const SeatView* seat = view_.find(number);
      if (seat == nullptr) continue;
      Rect rest = panel(ui.canvas, column.cut_top(seat->next.empty() ? 146 : 200, gap));
      draw_name(ui, rest.cut_top(26, small_gap), *seat, {text_size::body, palette::text, Align::left, true});
      const Layout layout = shared() ? layouts()[look.local.rank(number)] : layout_shown();
      draw_keys(ui, rest.cut_top(keys_height, small_gap), app().settings().controls, layout, view_.rules);
      if (seat->next.empty()) continue;
      ui.canvas.text(ui.tr.as("slot", "Next"), rest.cut_left(60), {text_size::note, palette::dim});
      draw_preview(ui.canvas, rest.cut_left(80), seat->next.front(), view_, number, look);
    }
    const bool on_pad = app().last_device() != keyboard;
    const auto shortcut = [&](std::string_view key, const std::string& meaning) {
      Rect line = column.cut_top(26, small_gap).inset(12, 0);
      draw_keycap(ui.canvas, line.cut_left(56, 10), key);
      ui.canvas.text(meaning, line, {text_size::body, palette::dim});
    };
    if (!shared() && run_.puzzle().people.size() > 1)
      shortcut(on_pad ? switch_button : "Tab", ui.tr("Switch pieces"));
    if (!on_pad) shortcut("Backspace", ui.tr("Start over"));
    shortcut(on_pad ? start_button : "Escape", ui.tr("Menu"));
  }

  void show_buttons(Ui& ui, Rect column) {
    const Translator& tr = ui.tr;
    const bool won = status_ == PuzzleStatus::solved && !run_.demonstrating();
    const bool has_next = index_ + 1 < series_.size();
    const auto next = [&] { return column.cut_bottom(field_height, small_gap); };
    const Rect leave = next();
    const Rect middle = next();
    const Rect main = next();
    // While the keys are the piece's only the mouse reaches these, so none shows as chosen.
    if (is_steering() && !ui.focus.chosen) ui.focus.id.clear();
    const ButtonStyle first{.tone = Tone::primary, .preferred = true};
    if (won) {
      const std::string done = is_lesson() ? tr("Go and play") : tr("Done");
      if (button(ui, main, has_next ? tr("Next one") : done, first)) has_next ? go_on() : app().close(*this);
    } else if (menu_open_) {
      if (button(ui, main, tr("Resume"), first)) menu_open_ = false;
    } else if (!is_steering() && button(ui, main, tr("Try again"), first)) {
      begin();
    }
    if (button(ui, middle.column(0, 2, small_gap), tr("Start over"))) begin();
    if (button(ui, middle.column(1, 2, small_gap), tr("Show me"))) {
      begin();
      run_.demonstrate();
    }
    if (button(ui, leave.column(0, 2, small_gap), tr("Leave")) || ui.take(Nav::back)) app().close(*this);
    if (has_next && button(ui, leave.column(1, 2, small_gap), tr("Skip"))) go_on();
    ui.canvas.text(verdict(tr), column.cut_bottom(button_height),
                   {text_size::heading, won ? palette::good : palette::accent, Align::centre, true});
  }

  std::string verdict(const Translator& tr) const {
    if (menu_open_) return tr("Paused");
    if (run_.demonstrating()) return tr("The solution");
    if (status_ == PuzzleStatus::failed) return tr("Not quite");
    return status_ == PuzzleStatus::solved ? tr("Solved!") : "";
  }

  void go_on() {
    ++index_;
    begin();
  }

  std::vector<Puzzle> series_;
  std::size_t index_ = 0;
  int people_;
  PuzzleRun run_;
  PuzzleStatus status_ = PuzzleStatus::playing;
  View view_;
  BoardScene scene_;
  RoundSounds sounds_;
  PlayerInput player_input_;
  TickPacer pacer_;
  Seat current_ = 0;
  SeatSet steered_;
  Time judged_;
  bool menu_open_ = false;
};

}  // namespace

ScreenPtr puzzle_screen(App& app, std::span<const Puzzle> series, int people) {
  return std::make_unique<PuzzleScreen>(app, series, people);
}

ScreenPtr puzzle_screen(App& app, const std::filesystem::path& file, int people) {
  try {
    const Puzzle puzzle = read_puzzle(file);
    if (puzzle.warning) log_warning(*puzzle.warning);
    return puzzle_screen(app, {&puzzle, 1}, people);
  } catch (const FileError& error) {
    log_warning(error.what());
    return message_screen(app, app.tr()("This puzzle cannot be opened"), error.what());
  }
}

}  // namespace interlace
