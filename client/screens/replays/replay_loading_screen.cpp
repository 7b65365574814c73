#include <atomic>
#include <sstream>

#include "client/screens/app.hpp"
#include "client/screens/replays/replay_screen.hpp"
#include "client/ui/page.hpp"
#include "common/system/log.hpp"

namespace interlace {
namespace {

/// A long round takes seconds to read, and the window must not freeze meanwhile.
class ReplayLoadingScreen final : public Screen {
 public:
  using Read = std::function<Timeline(const Timeline::Progress&)>;

  ReplayLoadingScreen(App& app, Read read)
      : Screen(app), job_(app.machine().start([this, read = std::move(read)] { load(read); })) {}
  ~ReplayLoadingScreen() override { wanted_ = false; }

  bool update(Time /*now*/) override {
    if (const int percent = percent_; !job_->done()) return std::exchange(shown_percent_, percent) != percent;
    app().close(*this);
    if (replay_) {
      app().open(loaded_replay_screen(app(), std::move(*replay_)));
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
    if (button(ui, back, ui.tr("Back"), {.key = ui.keymap.label("Escape", Control::back)}) ||
        ui.take(Nav::back))
      app().close(*this);
  }

 private:
  Timeline::Progress between(int first_percent, int last_percent) {
    return [=, this](float share) {
      percent_ = first_percent + static_cast<int>(share * real(last_percent - first_percent));
      return wanted_.load();
    };
  }

  /// In the background.
  void load(const Read& read) {
    try {
      Timeline timeline = read(between(0, 70));
      Highlights highlights = find_highlights(timeline, {0, timeline.length()}, between(70, 100));
      replay_ = {std::move(timeline), std::move(highlights)};
    } catch (const std::exception& error) {
      problem_ = error.what();
    }
  }

  std::atomic<bool> wanted_ = true;
  std::atomic<int> percent_ = 0;
  int shown_percent_ = 0;
  std::optional<LoadedReplay> replay_;
  std::string problem_;
  std::unique_ptr<Job> job_;  // last, so that it ends before what it uses
};

}  // namespace

ScreenPtr replay_screen(App& app, const std::filesystem::path& file) {
  return std::make_unique<ReplayLoadingScreen>(
      app, [file](const Timeline::Progress& progress) { return Timeline{file, progress}; });
}

ScreenPtr replay_screen(App& app, const std::shared_ptr<const std::string>& text) {
  return std::make_unique<ReplayLoadingScreen>(app, [text](const Timeline::Progress& progress) {
    std::istringstream in{*text};
    return Timeline{in, "the server's recording", progress};
  });
}

}  // namespace interlace
