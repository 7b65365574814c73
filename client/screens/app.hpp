#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "client/draw/board/viewport.hpp"
#include "client/model/lineup.hpp"
#include "client/model/machine.hpp"
#include "client/screens/launch.hpp"
#include "client/screens/replays/clip_saver.hpp"
#include "client/screens/screen.hpp"
#include "client/settings/settings_store.hpp"
#include "client/ui/double_press.hpp"
#include "client/ui/pad_keyboard.hpp"

namespace interlace {

/// The screens, one over another, and what they share. It needs no window: one is put around it.
class App {
 public:
  App(Launch launch, Typeface& typeface, Devices& devices, Machine& machine);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  // For the window.
  void resize(int pixels_wide, int pixels_high);
  void set_layout(KeyboardLayout layout);
  void take(InputEvent event, Time now);
  /// What was dropped or pasted: it is offered to the room, or else to a new one of this window's own.
  void take_stage(const std::string& text);
  void take_stage(const std::filesystem::path& file);
  void update(Time now);
  bool needs_frame() const { return stale_; }
  Canvas& draw(Time now);
  bool is_live() const;
  /// Whether the screen saver should stay off.
  bool keeps_awake() const;
  bool has_quit() const { return screens_.empty() && opening_.empty(); }
  bool fullscreen() const { return fullscreen_; }
  /// The field that has the keys, in pixels.
  std::optional<Rect> field_in_use() const;

  // For the screens. They open and close once the present event has been dealt with.
  void open(std::unique_ptr<Screen> screen) { opening_.push_back(std::move(screen)); }
  /// Closes those above it too.
  void close(const Screen& screen);
  /// Closes the screens above this one.
  void uncover(const Screen& screen);
  void quit() { staying_ = 0; }
  bool is_on_top(const Screen& screen) const { return screens_.back().get() == &screen; }
  /// Whether a field of the top screen has the keys.
  bool is_typing() const { return screens_.back()->focus().typing; }
  /// For a screen that acts on a press by itself, with no widget: the same press again at once is dropped.
  void note_action() { double_press_.note_action(); }
  /// A line at the foot of the window, for a few seconds.
  void toast(std::string text);
  void play(Sound sound) { play(Cue{sound}); }
  void play(const Cue& cue);
  void set_fullscreen(bool on);
  /// It goes on whichever screen is open, and ends with a toast. Ignored while another is being saved.
  void save_clip(ClipOrder order);
  const std::optional<ClipSaver>& clip_saver() const { return clip_saver_; }

  const Settings& settings() const { return settings_.get(); }
  void change_settings(const std::function<void(Settings&)>& edit);
  const Keymap& keymap() const { return keymap_; }
  Gamepads& gamepads() const { return devices_->gamepads(); }
  Translator tr() const { return tr_; }
  std::span<const Language> languages() const { return launch_.languages; }
  Look look(const GameView& view, SeatSet local) const;
  Machine& machine() const { return *machine_; }
  int replay_limit_mb() const { return launch_.replay_limit_mb.value_or(settings().replay_limit_mb); }
  /// Those who sit down when a game is opened: whoever the command line named, or whoever is using the menus.
  std::vector<LocalPlayer> first_players() const;
  /// For a room of this window's own. Nothing leaves it to the command line, and then to the room.
  std::optional<Rules> first_rules(bool for_guests) const;

 private:
  struct Toast {
    std::string text;
    std::optional<Time> until;  // counted from the next update
  };

  void follow_pad(int number);
  void offer_lesson(const std::string& model);
  void deliver(const InputEvent& event, Time now);
  void pass(const InputEvent& event, Time now);
  std::size_t depth_of(const Screen& screen) const;
  void change_screens();
  void follow_language();
  Ambience ambience() const;
  void report(const SettingsProblem& problem);
  void draw_toasts();

  Launch launch_;
  Devices* devices_;
  Machine* machine_;
  Canvas canvas_;
  SettingsStore settings_;
  Keymap keymap_;
  std::set<std::string> offered_lessons_;  // by the models of unknown gamepads
  Translator tr_;
  std::optional<std::string> language_setting_;
  bool fullscreen_;
  int pixels_wide_ = 1280;
  int pixels_high_ = 720;
  bool stale_ = true;
  bool laid_out_ = false;  // the top screen, since the last event

  std::vector<std::unique_ptr<Screen>> screens_;
  std::vector<std::unique_ptr<Screen>> opening_;
  std::size_t staying_ = SIZE_MAX;  // how many, from the bottom
  std::optional<PadKeyboard> pad_keyboard_;
  DoublePress double_press_;
  std::deque<Toast> toasts_;
  std::optional<ClipSaver> clip_saver_;
};

}  // namespace interlace
