#include "client/screens/replays/replay_screen.hpp"

#include "client/audio/round_sounds.hpp"
#include "client/draw/board_scene.hpp"
#include "client/languages/labels.hpp"
#include "client/model/playback.hpp"
#include "client/screens/app.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/hud/stage_brief.hpp"
#include "client/screens/replays/highlight_caption.hpp"
#include "client/ui/page.hpp"

namespace interlace {
namespace {

constexpr float highlights_panel_height = 190;

std::string speed_label(double speed) {
  if (speed < 1) return speed < 0.5 ? "¼×" : "½×";
  return fmt::format("{}×", static_cast<int>(speed));
}

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(App& app, LoadedReplay replay)
      : Screen(app),
        cut_short_(replay.timeline.warning().has_value()),
        playback_(std::move(replay.timeline)),
        highlights_(std::move(replay.highlights)) {}

  bool keeps_awake() const override { return true; }
  bool is_live() const override { return playback_.playing(); }
  std::optional<Mood> mood() const override {
    return playback_.playing() ? sounds_.mood() : Mood{Music::none};
  }

  bool update(Time now) override {
    if (std::exchange(cut_short_, false))
      app().toast(app().tr()("The recording is cut short. It plays up to there."));
    const bool saves = app().clip_saver().has_value();
    if (leaving_ && !saves) app().close(*this);
    const std::vector<Event> events = playback_.update(now);
    if (std::exchange(shown_tick_, playback_.view().tick) == playback_.view().tick) return saves;
    scene_.observe(playback_.view(), events, playback_.moments(), {}, now);
    for (const Cue& cue :
         sounds_.observe(playback_.view(), events, playback_.moments(), {.hears_everyone = true})) {
      if (playback_.speed() <= 2) app().play(cue);
    }
    return true;
  }

  bool handle(const InputEvent& event, Time /*now*/) override {
    if (event.kind != InputEvent::Kind::press) return false;
    if (event.presses("Space") || event.presses_start()) {
      playback_.toggle();
    } else if (event.key == "Comma" || event.key == "Period") {
      playback_.step(event.key == "Comma" ? -1 : 1);
    } else if (event.key == "Hyphen" || event.key == "Subtract") {
      playback_.change_speed(-1);
    } else if (event.key == "Equal" || event.key == "Add") {
      playback_.change_speed(1);
    } else if (event.key == "Home" || event.key == "End") {
      seek(event.key == "Home" ? 0 : playback_.length());
    } else if (event.key == "LBracket" || event.key == "RBracket") {
      jump(event.key == "LBracket" ? -1 : 1);
    } else if (event.presses("G")) {
      save_clip();
    } else {
      return false;
    }
    return true;
  }

  void show(Ui& ui) override {
    const View& view = playback_.view();
    Look look = app().look(view, {});
    if (chosen_ != nullptr && highlight_at(view.tick) == chosen_) look.focus = chosen_->columns;
    look.fills_screen = true;
    draw_backdrop(ui.canvas, look);
    Rect area = ui.canvas.bounds().inset(14, 10);
    Rect header = area.cut_top(status_height, 10);
    const Rect transport = area.cut_bottom(2 * row_height + 8, gap);
    Rect side = area.cut_right(280, wide_gap);
    const Rect highlights = side.cut_bottom(highlights_panel_height, gap);
    draw_stage_brief(ui, side, view);
    draw_leaderboard(ui, side, view, look);
    const Rect board = scene_.draw(ui.canvas, area.inset(4, 0), view, look, ui.now).bounds;
    if (scene_.animating(ui.now)) ui.animate();
    draw_status(ui, {board.x, header.y, board.w, header.h}, view, view.tick);
    if (button(ui, header.cut_left(back_button_width), ui.tr("Back"), {.icon = Sprite::back}) ||
        ui.take(Nav::back))
      leave();
    show_transport(ui, transport);
    show_highlights(ui, highlights);
  }

 private:
  void show_transport(Ui& ui, Rect area) {
    const Translator& tr = ui.tr;
    const int tick = playback_.view().tick;
    const Slider timeline{.text = fmt::format("{} / {}", clock_label(tick), clock_label(playback_.length())),
                          .value = tick,
                          .range = {0, playback_.length()},
                          .step = std::max(5 * ticks_per_second, playback_.length() / 100),
                          .preferred = true,
                          .marks = marks()};
    if (const auto to = slider(ui, area.cut_top(row_height, small_gap), timeline)) seek(*to);
    area = area.centred(960, area.h);
    if (button(ui, area.cut_left(170, small_gap), tr("Step back"),
               {.key = ui.keymap.label("Comma"), .repeats = true}))
      playback_.step(-1);
    const ButtonStyle play{.icon = playback_.playing() ? Sprite::pause : Sprite::play,
                           .key = ui.keymap.label("Space", Control::start),
                           .id = "play"};
    if (button(ui, area.cut_left(200, small_gap), playback_.playing() ? tr("Pause") : tr("Play"), play))
      playback_.toggle();
    if (button(ui, area.cut_left(170, 24), tr("Step on"),
               {.key = ui.keymap.label("Period"), .repeats = true}))
      playback_.step(1);
    draw_keycap(ui.canvas, area.cut_left(30, small_gap).centred(30, 23), ui.keymap.label("Hyphen"));
    draw_keycap(ui.canvas, area.cut_right(30, small_gap).centred(30, 23), ui.keymap.label("Equal"));
    playback_.change_speed(stepper(ui, area, tr("Speed"), speed_label(playback_.speed())));
  }

  void seek(int tick) {
    playback_.seek(tick);
    scene_ = {};
    sounds_.forget();
    chosen_ = nullptr;
  }

  void show_highlights(Ui& ui, const Rect& area) {
    const Translator& tr = ui.tr;
    Rect rest = panel(ui.canvas, area, tr("Highlights"));
    const Rect save = rest.cut_bottom(row_height, small_gap);
    const Rect jumps = rest.cut_bottom(row_height, tight_gap);
    const bool any = !highlights_.all.empty();
    if (const Highlight* highlight = highlight_at(playback_.view().tick)) {
      ui.canvas.paragraph(highlight_label(tr, *highlight), rest,
                          {text_size::body, seat_color(highlight->seat.value_or(0)), Align::left, true});
    } else {
      ui.canvas.paragraph(any ? tr("They are marked on the timeline.") : tr("This round has none."), rest,
                          {text_size::note, palette::dim});
    }
    if (button(ui, jumps.column(0, 2, small_gap), tr.as("highlight", "Earlier"),
               {.enabled = any, .key = ui.keymap.label("LBracket")}))
      jump(-1);
    if (button(ui, jumps.column(1, 2, small_gap), tr.as("highlight", "Later"),
               {.enabled = any, .key = ui.keymap.label("RBracket")}))
      jump(1);
    const auto& saver = app().clip_saver();
    const std::string label = saver ? tr("Saving: {}%", saver->percent()) : tr("Save a clip");
    if (button(ui, save, label, {.key = saver ? "" : ui.keymap.label("G"), .id = "clip"})) save_clip();
  }

  std::vector<SliderMark> marks() const {
    std::vector<SliderMark> all;
    all.reserve(highlights_.all.size());
    for (const Highlight& it : highlights_.all) {
      all.push_back({it.tick, it == highlights_.best ? Sprite::crown : Sprite::diamond,
                     seat_color(it.seat.value_or(0))});
    }
    return all;
  }

  TickSpan stretch_of(const Highlight& highlight) const {
    return stretch_around(highlight.tick, playback_.length());
  }

  /// The one whose few seconds these are, or null.
  const Highlight* highlight_at(int tick) const {
    const Highlight* found = nullptr;
    for (const Highlight& it : highlights_.all) {
      const bool is_on = tick >= stretch_of(it).from && tick <= stretch_of(it).to;
      if (is_on && &it == chosen_) return chosen_;
      // One that has only just happened keeps its turn.
      if (is_on && (found == nullptr || tick > found->tick + ticks_per_second)) found = &it;
    }
    return found;
  }

  void jump(int direction) {
    if (highlights_.all.empty()) return;
    const auto start_of = [&](const Highlight& it) { return stretch_of(it).from; };
    // Going back just after a jump goes further back.
    const int now = playback_.view().tick - (direction < 0 ? ticks_per_second : 0);
    const auto later = std::ranges::upper_bound(highlights_.all, now, {}, start_of) - highlights_.all.begin();
    const auto count = std::ssize(highlights_.all);
    const Highlight& goal = highlights_.all[(later + (direction < 0 ? count - 1 : 0)) % count];
    seek(start_of(goal));
    if (!playback_.playing()) playback_.toggle();
    chosen_ = &goal;
  }

  void save_clip() {
    const View& view = playback_.view();
    ClipOrder order{playback_.timeline(), stretch_around(view.tick, playback_.length()),
                    app().look(view, {})};
    if (const Highlight* highlight = highlight_at(view.tick)) {
      order.subject = *highlight;
      order.stretch = stretch_of(*highlight);
    }
    app().save_clip(std::move(order));
  }

  /// It waits for a clip, since this may be the last screen, unless it is asked twice.
  void leave() {
    if (!app().clip_saver() || std::exchange(leaving_, true)) app().close(*this);
  }

  bool cut_short_;
  Playback playback_;
  Highlights highlights_;
  BoardScene scene_;
  RoundSounds sounds_;
  const Highlight* chosen_ = nullptr;  // by a jump; it is framed on its action
  bool leaving_ = false;
  int shown_tick_ = -1;
};

}  // namespace

ScreenPtr loaded_replay_screen(App& app, LoadedReplay replay) {
  return std::make_unique<ReplayScreen>(app, std::move(replay));
}

}  // namespace interlace
