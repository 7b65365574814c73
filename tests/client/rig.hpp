#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "client/desktop/desktop_machine.hpp"
#include "client/screens/app.hpp"
#include "common/game/moment_finder.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {

InputEvent press(std::string key, int device = keyboard);
InputEvent release(std::string key, int device = keyboard);

/// A round that has just begun, with the players "Seat 0", "Seat 1" and so on.
View crowd(int players, const Rules& rules = {});
View crowd_in(Phase phase, int players, const Rules& rules = {});

/// A link whose other end is the test.
class ScriptedLink final : public Link {
 public:
  struct Script {
    std::vector<News> news;
    std::vector<ClientMessage> sent;
    std::vector<Address> addresses{{"192.0.2.7"}};
    std::vector<std::string> urls;
    bool runs_server = false;
    std::optional<Rights> may;  // otherwise what a room usually grants

    MomentFinder finder;

    /// With what a server would add to it.
    void show(View view, std::vector<Event> events = {});

    template <class Message>
    std::vector<Message> all() const {
      std::vector<Message> found;
      for (const ClientMessage& message : sent) {
        if (const auto* it = std::get_if<Message>(&message)) found.push_back(*it);
      }
      return found;
    }
  };

  explicit ScriptedLink(Script& script) : script_(&script) {}
  void send(ClientMessage message) override { script_->sent.push_back(std::move(message)); }
  /// With the role that goes with it.
  std::vector<News> take_news() override;
  std::vector<Address> join_addresses() const override { return script_->addresses; }

 private:
  Rights usual_rights() const;

  Script* script_;
  std::shared_ptr<const View> view_;
  std::vector<Seat> seats_;
  bool is_host_ = false;
};

/// Its search finds what the test says, and sends nothing.
class MachineOnLan final : public DesktopMachine {
 public:
  using DesktopMachine::DesktopMachine;

  bool may_search() const override { return found.has_value(); }
  std::unique_ptr<ServerSearch> search() override;

  std::optional<std::vector<FoundServer>> found;
};

/// The whole game without a window: it is given input, and its frames are read back as text.
class Rig : public Typeface, public Devices {
 public:
  explicit Rig(Launch launch = {}, std::string_view settings = {}, Gamepads* pads = nullptr);
  ~Rig() override { app_.reset(); }

  App& app() { return *app_; }
  MachineOnLan& machine() { return machine_; }
  const TempDir& folder() const { return folder_; }
  /// Opens a match whose server is `script`, with these seats.
  void join(const View& view, const std::vector<LocalPlayer>& players, const std::vector<Seat>& seats);

  /// Lets the window read what the server says.
  void hear(News news);
  void hear(const View& view);

  void take(const InputEvent& event);
  /// Each is a press of its own, and never the second half of a double one.
  void tap(std::initializer_list<std::string> keys, int device = keyboard);
  void type(std::string_view text);
  /// As a keyboard sends them: each letter or space is a press, a character and a release.
  void type_keys(std::string_view text);
  /// Throws unless exactly that text is on the screen.
  void click(std::string_view text);
  void double_click(std::string_view text);
  /// From the lobby's yard, or from the other tab.
  void open_tab(const std::string& label);
  void wait(Duration time);
  Time now() const { return now_; }

  struct Shown {
    std::string text;
    Rect area;  // in pixels, as high as the letters' size
  };

  Canvas& frame();
  std::vector<Shown> texts();
  /// Every text of a new frame, one to a line.
  std::string screen();
  bool shows(std::string_view text) { return screen().find(text) != std::string::npos; }
  /// For what a real server's thread has to bring about.
  bool comes_to_show(std::string_view text);
  /// Whether the settings on the disk come to be as wanted.
  bool comes_to_save(const std::function<bool(const Settings&)>& wanted);

  Line shape(std::u32string_view text, int size, bool bold) override;
  Picture render(GlyphId glyph, int size) override;
  bool covers(char32_t /*character*/) override { return true; }
  std::string clipboard() override { return pasted; }
  void play(const Cue& cue) override { heard.push_back(cue.sound); }
  void set_ambience(const Ambience& wanted) override { ambience = wanted; }
  Gamepads& gamepads() override { return *pads_; }

  ScriptedLink::Script script;
  Typeface* metrics = nullptr;  // to measure text with; set it before the first frame
  bool knows_demos = true;      // when it joins
  std::string pasted;
  std::vector<Sound> heard;
  Ambience ambience;

 private:
  Vec place_of(std::string_view text);
  void click_at(Vec place);

  TempDir folder_;
  std::string last_tapped_;
  std::vector<Shown> shaped_;
  std::vector<Color> texture_;  // kept up with the atlas, as the window's is
  Time now_ = Time{} + 1h;
  Gamepads no_pads_;
  Gamepads* pads_;
  MachineOnLan machine_;
  std::unique_ptr<App> app_;
};

}  // namespace interlace::test
