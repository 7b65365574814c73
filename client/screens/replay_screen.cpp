#include <atomic>

#include "client/audio/round_sounds.hpp"
#include "client/draw/board_scene.hpp"
#include "client/languages/labels.hpp"
#include "client/model/playback.hpp"
#include "client/screens/app.hpp"
#include "client/screens/hud.hpp"
#include "client/screens/screens.hpp"
#include "client/screens/stage_brief.hpp"
#include "client/ui/page.hpp"
#include "common/system/log.hpp"

namespace interlace {
namespace {

std::string speed_label(double speed) {
  if (speed < 1) return speed < 0.5 ? "¼×" : "½×";
  return fmt::format("{}×", static_cast<int>(speed));
}

class ReplayScreen final : public Screen {
 public:
  ReplayScreen(App& app, Timeline timeline)
      : Screen(app), cut_short_(timeline.warning().has_value()), playback_(std::move(timeline)) {}

  bool is_live() const override { return playback_.playing(); }
  std::optional<Mood> mood() const override {
    return playback_.playing() ? sounds_.mood() : Mood{Music::none};
  }

  bool update(Time now) override {
    if (std::exchange(cut_short_, false))
      app().toast(app().tr()("The recording is cut short. It plays up to there."));
    const std::vector<Event> events = playback_.update(now);
    if (std::exchange(shown_tick_, playback_.view().tick) == playback_.view().tick) return false;
    scene_.observe(playback_.view(), events, {}, now);
    for (const Cue& cue : sounds_.observe(playback_.view(), events, {.hears_everyone = true})) {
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
    } else if (event.key == "Hyphen" || event.key == "Equal") {
      playback_.change_speed(event.key == "Hyphen" ? -1 : 1);
    } else if (event.key == "Home" || event.key == "End") {
      seek(event.key == "Home" ? 0 : playback_.length());
    } else {
      return false;
    }
    return true;
  }

  void show(Ui& ui) override {
    const View& view = playback_.view();
    const Look look = app().look(view.rules, {});
    draw_backdrop(ui.canvas, look);
    Rect area = ui.canvas.bounds().inset(14, 10);
    Rect header = area.cut_top(status_height, 10);
    const Rect transport = area.cut_bottom(2 * row_height + 8, gap);
    Rect side = area.cut_right(280, wide_gap);
    draw_stage_brief(ui, side, view);
    draw_leaderboard(ui, side, view, look);
    const Rect board = scene_.draw(ui.canvas, area.inset(4, 0), view, look, ui.now).bounds;
    if (scene_.animating(ui.now)) ui.animate();
    draw_status(ui, {board.x, header.y, board.w, header.h}, view, view.tick);
    if (button(ui, header.cut_left(back_button_width), ui.tr("Back"), {.icon = Sprite::back}) ||
        ui.take(Nav::back))
      app().close(*this);
    show_transport(ui, transport);
  }

 private:
  void show_transport(Ui& ui, Rect area) {
    const Translator& tr = ui.tr;
    const int tick = playback_.view().tick;
    const Slider timeline{.text = fmt::format("{} / {}", clock_label(tick), clock_label(playback_.length())),
                          .value = tick,
                          .range = {0, playback_.length()},
                          .step = std::max(5 * ticks_per_second, playback_.length() / 100),
                          .preferred = true};
    if (const auto to = slider(ui, area.cut_top(row_height, small_gap), timeline)) seek(*to);
    area = area.centred(880, area.h);
    if (button(ui, area.cut_left(170, small_gap), tr("Step back"), {.key = "Comma"})) playback_.step(-1);
    const ButtonStyle play{
        .icon = playback_.playing() ? Sprite::pause : Sprite::play, .key = "Space", .id = "play"};
    if (button(ui, area.cut_left(200, small_gap), playback_.playing() ? tr("Pause") : tr("Play"), play))
      playback_.toggle();
    if (button(ui, area.cut_left(170, 24), tr("Step on"), {.key = "Period"})) playback_.step(1);
    playback_.change_speed(stepper(ui, area, tr("Speed"), speed_label(playback_.speed())));
  }

  void seek(int tick) {
    playback_.seek(tick);
    scene_ = {};
    sounds_.forget();
  }

  bool cut_short_;
  Playback playback_;
  BoardScene scene_;
  RoundSounds sounds_;
  int shown_tick_ = -1;
};

/// A long round takes seconds to read, and the window must not freeze meanwhile.
class ReplayLoadingScreen final : public Screen {
 public:
  ReplayLoadingScreen(App& app, const std::filesystem::path& file)
      : Screen(app), job_(app.machine().start([this, file] { load(file); })) {}
  ~ReplayLoadingScreen() override { wanted_ = false; }

  bool update(Time /*now*/) override {
    if (const int percent = percent_; !job_->done()) return std::exchange(shown_percent_, percent) != percent;
    app().close(*this);
    if (timeline_) {
      app().open(std::make_unique<ReplayScreen>(app(), std::move(*timeline_)));
    } else {
      log_warning(problem_);
      app().open(message_screen(app(), app().tr()("This replay cannot be opened"), problem_));
    }
    return true;
  }

  void show(Ui& ui) override {
    Rect rest = dialog(ui.canvas, 600, 210, ui.tr("Loading…"));
    Rect line = rest.cut_top(label_height);
    ui.canvas.text(fmt::format("{}%", shown_percent_), line.cut_right(56, gap),
                   {text_size::body, palette::dim, Align::right});
    Rect bar = line.centred(line.w, 10);
    ui.canvas.rounded(bar, 5, palette::night);
    ui.canvas.rounded(bar.cut_left(bar.w * real(shown_percent_) / 100), 5, palette::accent);
    const Rect back = rest.cut_bottom(button_height).centred(wide_button_width, button_height);
    if (button(ui, back, ui.tr("Back"), {.key = "Escape"}) || ui.take(Nav::back)) app().close(*this);
  }

 private:
  /// In the background.
  void load(const std::filesystem::path& file) {
    try {
      timeline_.emplace(file, [this](float share) {
        percent_ = static_cast<int>(share * 100);
        return wanted_.load();
      });
    } catch (const std::exception& error) {
      problem_ = error.what();
    }
  }

  std::atomic<bool> wanted_ = true;
  std::atomic<int> percent_ = 0;
  int shown_percent_ = 0;
  std::optional<Timeline> timeline_;
  std::string problem_;
  std::unique_ptr<Job> job_;  // last, so that it ends before what it uses
};

}  // namespace

ScreenPtr replay_screen(App& app, const std::filesystem::path& file) {
  return std::make_unique<ReplayLoadingScreen>(app, file);
}

}  // namespace interlace
