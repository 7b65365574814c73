#include "tests/window/desktop.hpp"

#include <csignal>
#include <sstream>
#include <stdexcept>

#include "proto/files/recording.hpp"
#include "tests/support/eventually.hpp"

namespace interlace::test {
namespace {

Words game_command(Words wrapper, const Words& arguments) {
  wrapper.emplace_back(client_program);
  wrapper.insert(wrapper.end(), arguments.begin(), arguments.end());
  return wrapper;
}

Variables on_display(Variables variables, const std::string& display) {
  variables.emplace("DISPLAY", display);
  variables.emplace("INTERLACE_BIND", "127.0.0.1");
  variables.emplace("INTERLACE_PORT", "0");
  variables.emplace("INTERLACE_COUNTDOWN", "0");
  variables.emplace("SDL_AUDIODRIVER", "dummy");
  variables.emplace("DBUS_SESSION_BUS_ADDRESS", std::nullopt);
  variables.emplace("LANGUAGE", "en");
  // Mesa keeps memory to the end in libraries that it has unloaded, where no suppression can name it.
  variables.emplace("ASAN_OPTIONS", "detect_leaks=0");
  return variables;
}

}  // namespace

Played played_in(const std::string& recording) {
  std::istringstream in{recording};
  RecordingReader reader{in, "the recording"};
  Game game{reader.setup()};
  Played played;
  while (const auto step = reader.play_next(game)) {
    if (const auto* act = std::get_if<Act>(&step->deed)) played.acts.push_back(*act);
    played.events.insert(played.events.end(), game.events().begin(), game.events().end());
  }
  return played;
}

Process virtual_screen() {
  return Process{{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"}};
}

std::string display_of(Process& screen) {
  return ":" + screen.await_out("");
}

Desktop::Desktop(const Words& arguments, Variables variables, const Words& wrapper)
    : screen_(virtual_screen()),
      display_(display_of(screen_)),
      command_(game_command(wrapper, arguments)),
      variables_(on_display(std::move(variables), display_)) {
  variables_.emplace("HOME", home_.path().string());
  open_window();
}

void Desktop::open_window() {
  Process& game = game_.emplace(command_, variables_);
  const Words focus{"xdotool", "search", "--onlyvisible", "--name", "^Interlace$", "windowfocus", "--sync"};
  if (!eventually([&] { return !game.running() || run(focus, {{"DISPLAY", display_}}).status == 0; }) ||
      !game.running()) {
    throw std::runtime_error{"no window opened: " + game.err()};
  }
}

void Desktop::crash_and_restart() {
  game_->signal(SIGKILL);
  game_->wait();
  open_window();
}

Desktop::~Desktop() {
  // Killed outright, Xvfb would leave its socket behind.
  screen_.signal(SIGTERM);
  static_cast<void>(eventually([&] { return !screen_.running(); }));
}

std::string Desktop::run_beside(const Words& command) const {
  const Finished finished = run(command, {{"DISPLAY", display_}});
  if (finished.status != 0) throw std::runtime_error{command.front() + " failed: " + finished.err};
  return finished.out;
}

std::string Desktop::control(Words words) const {
  words.insert(words.begin(), "xdotool");
  return run_beside(words);
}

void Desktop::tap(Words keys) const {
  keys.insert(keys.begin(), {"key", "--delay", "30"});
  control(std::move(keys));
}

void Desktop::start_round(const std::string& key) const {
  tap({"space"});
  if (!eventually([&] {
        tap({key});
        return !recording().empty();
      })) {
    throw std::runtime_error{"no round began: " + game_->err()};
  }
}

std::string Desktop::recording() const {
  const auto files = files_in(home_ / ".local/share/interlace/replays");
  return files.empty() ? "" : read_file(files.front());
}

bool Desktop::records(std::string_view text, int times) const {
  return eventually([&] {
    const std::string all = recording();
    int count = 0;
    for (auto at = all.find(text); at != std::string::npos; at = all.find(text, at + 1)) ++count;
    return count >= times;
  });
}

}  // namespace interlace::test
