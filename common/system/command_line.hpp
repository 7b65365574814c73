#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/base/range.hpp"

namespace interlace {

/// The command line or a variable is wrong, which is exit status 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

struct Option {
  std::string name;   // "--port", or a bare word for an argument
  std::string value;  // what help calls the value; empty for a flag
  std::string help;
  /// Throws UsageError or BadValue with the cause.
  std::function<void(const std::string&)> set;
  bool from_variable = true;  // --max-players is also INTERLACE_MAX_PLAYERS
  bool repeats = false;
  bool required = false;
  bool is_list = false;  // it repeats, and commas or spaces part its values, in its variable too
};

using Options = std::vector<Option>;
Options operator+(Options first, const Options& second);

Option flag(std::string name, std::string help, std::function<void()> set);
Option number_option(std::string name, std::string value, std::string help, Range range,
                     std::function<void(std::int64_t)> set);
Option argument(std::string name, std::string help, bool required,
                std::function<void(const std::string&)> set);

struct Command {
  std::string name;
  std::string help;
  Options options;  // they are set in this order, however they were given
  std::function<int()> run;
  std::string examples;
};

/// Parses the arguments, runs the program or one of its subcommands, and reports what goes wrong.
/// Returns the exit status.
int run_command_line(const Command& program, const std::vector<Command>& subcommands,
                     std::span<char*> arguments);

}  // namespace interlace
