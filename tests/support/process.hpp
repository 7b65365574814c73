#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "tests/support/eventually.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {

inline constexpr const char* server_program = INTERLACE_BIN_DIR "/interlace-server";
inline constexpr const char* client_program = INTERLACE_BIN_DIR "/interlace";

using Words = std::vector<std::string>;
/// A variable without a value is removed.
using Variables = std::map<std::string, std::optional<std::string>>;

/// A running program, killed if it is still running when this goes. It gets a home folder of its own,
/// INTERLACE_NO_DISCOVERY=1, and no other INTERLACE_ or XDG_ variable than those given.
/// A wait that runs out of patience throws, with all that the program has printed.
class Process {
 public:
  /// The first word is the program: a path, or a name to look for in PATH.
  explicit Process(const Words& command, const Variables& variables = {}, std::string_view input = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  int id() const { return id_; }
  std::filesystem::path home() const { return folder_ / "home"; }
  /// All that it has written so far.
  std::string out() const { return read_file(folder_ / "out"); }
  std::string err() const { return read_file(folder_ / "err"); }

  /// These wait for a whole line that holds the text, and return the first such, without its newline.
  std::string await_out(std::string_view text) { return await_line("out", text); }
  std::string await_err(std::string_view text) { return await_line("err", text); }

  void signal(int number);
  bool running();
  /// Waits for the exit status, which is 128 + N after signal N.
  int wait();

 private:
  std::string await_line(const char* file, std::string_view text);
  [[noreturn]] void give_up(const std::string& why) const;

  TempDir folder_;
  int id_ = 0;
  std::optional<int> status_;
};

struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

/// Runs a program to its end.
Finished run(const Words& command, const Variables& variables = {}, std::string_view input = {});

}  // namespace interlace::test
