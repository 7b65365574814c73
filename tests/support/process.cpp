#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <sstream>

namespace interlace::test {
namespace {

Words environment_with(Variables variables, const std::filesystem::path& home) {
  variables.try_emplace("HOME", home.string());
  variables.try_emplace("INTERLACE_NO_DISCOVERY", "1");
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string text = *entry;
    if (text.starts_with("INTERLACE_") || text.starts_with("XDG_")) continue;
    variables.try_emplace(text.substr(0, text.find('=')), text.substr(text.find('=') + 1));
  }
  Words entries;
  for (const auto& [name, value] : variables) {
    if (value) entries.push_back(name + '=' + *value);
  }
  return entries;
}

std::vector<char*> pointers_to(Words& words) {
  std::vector<char*> pointers;
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

}  // namespace

Process::Process(const Words& command, const Variables& variables, std::string_view input) {
  std::filesystem::create_directory(home());
  // Files, not pipes, so that a program never waits for the test to read.
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, folder_.write("in", input).c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, folder_.write("out", "").c_str(), O_WRONLY, 0);
  posix_spawn_file_actions_addopen(&files, STDERR_FILENO, folder_.write("err", "").c_str(), O_WRONLY, 0);
  Words arguments = command;
  Words environment = environment_with(variables, home());
  const int error = posix_spawnp(&id_, command.at(0).c_str(), &files, nullptr, pointers_to(arguments).data(),
                                 pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&files);
  if (error != 0) throw std::system_error{error, std::generic_category(), command[0]};
}

Process::~Process() {
  if (!running()) return;
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, 0);
}

void Process::signal(int number) {
  if (running()) kill(id_, number);
}

bool Process::running() {
  if (int status = 0; !status_ && waitpid(id_, &status, WNOHANG) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return !status_;
}

int Process::wait() {
  if (!eventually([&] { return !running(); }) || !status_) give_up("the program did not end");
  return *status_;
}

std::string Process::await_line(const char* file, std::string_view text) {
  std::string line;
  bool found = false;
  const bool ended = eventually([&] {
    const bool was_running = running();
    std::istringstream lines{read_file(folder_ / file)};
    while (!found && std::getline(lines, line) && !lines.eof()) found = line.find(text) != std::string::npos;
    return found || !was_running;
  });
  if (!found) give_up((ended ? "the program ended without \"" : "no line held \"") + std::string{text} + '"');
  return line;
}

void Process::give_up(const std::string& why) const {
  throw std::runtime_error{why + "\nstandard output:\n" + out() + "\nstandard error:\n" + err()};
}

Finished run(const Words& command, const Variables& variables, std::string_view input) {
  Process process{command, variables, input};
  return {process.wait(), process.out(), process.err()};
}

}  // namespace interlace::test
