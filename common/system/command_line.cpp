#include "common/system/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <iostream>
#include <map>

#include "common/base/bad_value.hpp"
#include "common/base/split.hpp"
#include "common/base/text.hpp"
#include "common/base/typed.hpp"
#include "common/system/platform.hpp"

namespace interlace {
namespace {

constexpr int usage_status = 2;

/// CLI11 only collects the words: it would read 010 as 8, and a variable's 0 as a flag that is given.
using Given = std::map<const Option*, CLI::Option*>;

std::string variable_of(const Option& option) {
  std::string name = "INTERLACE_";
  for (const char c : option.name.substr(2)) name += c == '-' ? '_' : static_cast<char>(c - 'a' + 'A');
  return name;
}

/// Kubernetes tells each pod of a service called interlace by INTERLACE_PORT=tcp://ADDRESS:PORT. That is no
/// setting, and its port is the service's, which need not be the pod's.
bool is_service_link(const Option& option, std::string_view value) {
  return option.name == "--port" &&
         (value.starts_with("tcp://") || value.starts_with("udp://") || value.starts_with("sctp://"));
}

bool is_on(const std::string& value) {
  const std::string word = folded(plainly_typed(value));
  if (word == "1" || word == "true" || word == "yes" || word == "on") return true;
  if (word == "0" || word == "false" || word == "no" || word == "off") return false;
  throw UsageError{"must be 1 or 0, not " + in_quotes(value)};
}

void declare(CLI::App& app, const Command& command, Given& given) {
  for (const Option& option : command.options) {
    CLI::Option* declared = option.value.empty() ? app.add_flag(option.name) : app.add_option(option.name);
    declared->description(option.help)->required(option.required);
    if (option.name.starts_with('-')) declared->type_name(option.value);
    declared->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    if (!option.value.empty()) declared->allow_extra_args(false);
    given[&option] = declared;
  }
  app.footer(command.examples);
}

void set(const Option& option, const std::string& source, const std::string& value) {
  try {
    if (option.is_list) {
      const std::string list = plainly_typed(value);
      for (const std::string_view item : split_at_any(list, ", ")) option.set(plainly_typed(item));
    } else if (!option.value.empty() || is_on(value)) {
      option.set(value);
    }
  } catch (const UsageError& error) {
    throw UsageError{source + " " + error.what()};
  } catch (const BadValue& error) {
    throw UsageError{error.what()};
  }
}

void set_options(const Command& command, const Given& given, bool with_variables) {
  for (const Option& option : command.options) {
    const std::vector<std::string>& values = given.at(&option)->results();
    if (option.repeats || (option.is_list && !values.empty())) {
      for (const std::string& value : values) set(option, option.name, value);
    } else if (!values.empty()) {
      set(option, option.name, values.back());
    } else if (with_variables && option.from_variable) {
      const auto value = platform::variable(variable_of(option));
      if (value && !is_service_link(option, *value)) set(option, variable_of(option), *value);
    }
  }
}

int parse_and_run(const Command& program, const std::vector<Command>& subcommands,
                  std::span<char*> arguments) {
  CLI::App app{program.help, program.name};
  app.set_version_flag("--version", program.name + " " INTERLACE_VERSION);
  app.get_formatter()->column_width(32);
  app.require_subcommand(0, 1);
  // On Windows it would take a path that starts with a slash for an option.
  app.allow_windows_style_options(false);
  Given given;
  declare(app, program, given);
  for (const Command& command : subcommands)
    declare(*app.add_subcommand(command.name, command.help), command, given);
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::Success& help) {
    return app.exit(help);
  } catch (const CLI::ParseError& error) {
    throw UsageError{error.what()};
  }
  const auto chosen =
      std::ranges::find_if(subcommands, [&](const Command& it) { return app.got_subcommand(it.name); });
  if (chosen == subcommands.end()) {
    set_options(program, given, true);
    return program.run();
  }
  set_options(*chosen, given, true);
  set_options(program, given, false);
  return chosen->run();
}

}  // namespace

Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Option flag(std::string name, std::string help, std::function<void()> set) {
  return {std::move(name), "", std::move(help), [set = std::move(set)](const std::string&) { set(); }};
}

Option number_option(std::string name, std::string value, std::string help, Range range,
                     std::function<void(std::int64_t)> set) {
  return {std::move(name), std::move(value), std::move(help),
          [range, set = std::move(set)](const std::string& text) {
            const auto number = parse_decimal(plainly_typed(text), range);
            if (!number) {
              throw UsageError{fmt::format("must be a whole number from {} to {}, not {}", range.min,
                                           range.max, in_quotes(text))};
            }
            set(*number);
          }};
}

Option argument(std::string name, std::string help, bool required,
                std::function<void(const std::string&)> set) {
  return {.name = std::move(name),
          .value = "TEXT",
          .help = std::move(help),
          .set = std::move(set),
          .from_variable = false,
          .required = required};
}

int run_command_line(const Command& program, const std::vector<Command>& subcommands,
                     std::span<char*> arguments) {
  platform::prepare_process();
  try {
    return parse_and_run(program, subcommands, arguments);
  } catch (const UsageError& error) {
    platform::report_failure(
        fmt::format("{0}: {1}\nTry {0} --help.\n", program.name, printable(error.what())));
    return usage_status;
  } catch (const std::exception& error) {
    platform::report_failure(fmt::format("{}: {}\n", program.name, printable(error.what())));
    return 1;
  }
}

}  // namespace interlace
