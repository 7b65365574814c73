#include "client/audio/round_sounds.hpp"
#include "client/draw/board/tiles.hpp"
#include "client/draw/board_scene.hpp"
#include "client/input/player_input.hpp"
#include "client/languages/labels.hpp"
#include "client/model/playback.hpp"
#include "client/screens/app.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/puzzles/puzzle_goal.hpp"
#include "client/screens/screens.hpp"
#include "client/ui/page.hpp"
#include "common/game/moment_finder.hpp"
#include "common/system/log.hpp"
#include "proto/files/puzzle_file.hpp"
#include "proto/json/json_file.hpp"

namespace interlace {
namespace {

constexpr std::string_view switch_button = "RightShoulder";
/// The keys that solved it must not also press a button.
constexpr Duration verdict_grace = 500ms;

class PuzzleScreen final : public Screen {
 public:
  PuzzleScreen(App& app, std::span<const Puzzle> series, int people)
      : Screen(app), series_(series.begin(), series.end()), people_(people), run_(series_.front()) {
    begin();
  }

  bool keeps_awake() const override { return true; }
  bool is_live() const override { return is_steering() || run_.demonstrating(); }

  bool update(Time now) override {
    if (is_steering()) {
      for (const Move move : player_input_.repeats(app().settings(), now)) play(move);
    } else {
      menu_open_ ? player_input_.stand_by(now) : player_input_.release_all();
    }
    for (int ticks = pacer_.ticks_due(now, menu_open_ ? 0 : 1); ticks > 0; --ticks) run_.run_tick();
    if (!run_.playable().contains(current_)) switch_piece();

    View view = puzzle_view(app().tr(), run_);
    view.tick = view_.tick;
    const std::vector<Event> events = run_.take_events();
    const std::vector<Moment> moments = finder_.observe(view, events);
    if (view == view_ && events.empty() && run_.status() == status_) return false;
    view_ = std::move(view);
    scene_.observe(view_, events, moments, std::exchange(steered_, {}), now);
    for (const Cue& cue : sounds_.observe(view_, events, moments, {run_.puzzle().people, true})) {
      // A puzzle has an ending of its own, and a high stack is no danger in it.
      if (cue.sound != Sound::over && cue.sound != Sound::danger) app().play(cue);
    }
    if (std::exchange(status_, run_.status()) != run_.status()) judge(now);
    return true;
  }

  bool handle(const InputEvent& event, Time now) override {
    const bool pressed = event.kind == InputEvent::Kind::press;
    const auto binding = binding_of(event, layouts(), app().keymap().controls());
    player_input_.take(event, binding, app().settings(), now);
    const bool interrupts =
        event.kind == InputEvent::Kind::focus_lost ||
        (event.kind == InputEvent::Kind::pad_gone && devices_used_.contains(event.device));
    if (binding) devices_used_.insert(event.device);
    if ((interrupts && is_steering()) ||
        (status_ == PuzzleStatus::playing && (event.presses("Escape") || event.presses_start()))) {
      menu_open_ = !menu_open_;
      focus().reset();
      return pressed;
    }
    const bool is_free = !is_steering() || !binding;
    const bool restarts =
        binding && binding->control == Control::restart && (is_steering() || nav_of(event) == Nav::none);
    if (restarts || (event.presses("Backspace") && is_free)) {
      begin();
      return true;
    }
    if (!is_steering()) return pressed && now - judged_ < verdict_grace;
    if (binding) {
      for (const Action action : actions_of(binding->control)) play({binding->layout, action});
    } else if (event.is_fresh_press() && (event.key == "Tab" || event.key == switch_button)) {
      switch_piece();
    }
    return pressed;
  }

  void show(Ui& ui) override {
    Rect area = content_area(ui.canvas);
    Rect left = area.cut_left(370, wide_gap);
    const Rect right = area.cut_right(270, wide_gap);
    Look look = app().look(view_, shared() ? run_.puzzle().people : SeatSet{current_});
    look.classic = app().settings().theme == ThemeChoice::classic;
    look.loose = run_.puzzle().loose();
    look.puzzle = true;
    look.fills_screen = true;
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
    const int device = app().keymap().last_device;
    return device == keyboard ? layouts().front() : pad_layout(device);
  }

  void begin() {
    run_ = PuzzleRun{series_[index_]};
    status_ = PuzzleStatus::playing;
    view_ = puzzle_view(app().tr(), run_);
    scene_ = {};
    sounds_ = {};
    finder_ = {};
    finder_.observe(view_, {});
    sounds_.observe(view_, {}, {}, {});
    menu_open_ = false;
    current_ = *run_.puzzle().people.begin();
    focus().reset();
  }

  void play(Move move) {
    const bool is_second = move.layout == Layout::arrows || device_of(move.layout) % 2 == 1;
    const Seat seat = shared() ? *std::next(run_.puzzle().people.begin(), is_second ? 1 : 0) : current_;
    for (int steps = move.slides ? steps_of_slide(run_.view(), seat, move.action) : 1; steps > 0; --steps)
      run_.apply(seat, move.action);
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

  std::string keys_for(const Translator& tr, Action action) const {
    const Keymap& keymap = app().keymap();
    std::string labels;
    for (const std::string& key : keymap.controls().keys({layout_shown(), control_of(action)}))
      (labels += labels.empty() ? "" : "/") += keymap.label(key, device_of(layout_shown()));
    // Two people have different keys, so they are told the action.
    return '[' + (shared() || labels.empty() ? label_of(tr, action) : labels) + ']';
  }

  std::string hint(const Translator& tr) const {
    std::string text = text_of(tr, run_.puzzle().hint);
    for (const Action action : every<Action>()) {
      const std::string mark = fmt::format("{{{}}}", keyword_of(action));
      const std::string keys = keys_for(tr, action);
      for (auto at = text.find(mark); at != std::string::npos; at = text.find(mark, at + keys.size()))
        text.replace(at, mark.size(), keys);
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
      draw_keys(ui, rest.cut_top(keys_height, small_gap), layout, view_.rules);
      if (seat->next.empty()) continue;
      ui.canvas.text(ui.tr.as("slot", "Next"), rest.cut_left(60), {text_size::note, palette::dim});
      draw_preview(ui.canvas, rest.cut_left(80), seat->next.front(), view_, number, look);
    }
    const auto shortcut = [&](const std::string& label, const std::string& meaning) {
      if (label.empty()) return;
      Rect line = column.cut_top(26, small_gap).inset(12, 0);
      draw_keycap(ui.canvas, line.cut_left(56, 10), label);
      ui.canvas.text(meaning, line, {text_size::body, palette::dim});
    };
    const int device = ui.keymap.last_device;
    if (!shared() && run_.puzzle().people.size() > 1)
      shortcut(ui.keymap.label(device == keyboard ? "Tab" : switch_button, device), ui.tr("Switch pieces"));
    shortcut(ui.keymap.label("Backspace", Control::restart), ui.tr("Start over"));
    shortcut(ui.keymap.label("Escape", Control::start), ui.tr("Menu"));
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
  MomentFinder finder_;
  BoardScene scene_;
  RoundSounds sounds_;
  PlayerInput player_input_;
  std::set<int> devices_used_;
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
