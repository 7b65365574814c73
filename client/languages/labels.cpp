#include "client/languages/labels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "common/base/overloaded.hpp"
#include "common/game/catalogue.hpp"
#include "common/system/platform.hpp"

namespace interlace {
namespace {

template <class Enum>
std::string pick(Enum value, std::initializer_list<std::string> labels) {
  return *std::next(labels.begin(), static_cast<int>(value));
}

std::string headline_of(const Translator& tr, const Error& error) {
  if (error.code == error_code::full) return tr("The server is full");
  if (error.code == error_code::no_room) return tr("No such room");
  if (error.code == error_code::kicked) return tr("You were removed");
  if (error.code == error_code::shutdown) return tr("The server has closed");
  if (error.code == error_code::bad_protocol) return tr("The versions differ");
  return tr("The server ended the connection");
}

}  // namespace

std::string label_of(const Translator& tr, Action action) {
  return pick(action, {tr.as("action", "Left"), tr.as("action", "Right"), tr.as("action", "Down"),
                       tr.as("action", "Lift"), tr.as("action", "Turn"), tr.as("action", "Turn back"),
                       tr.as("action", "Drop"), tr.as("action", "Hold")});
}

std::string label_of(const Translator& tr, Control control) {
  if (control < Control::half_turn) return label_of(tr, actions_of(control).front());
  return pick(static_cast<int>(control) - action_count,
              {tr.as("action", "Half turn"), tr.as("action", "Start over, when alone"),
               tr.as("action", "Start and pause"), tr.as("action", "Confirm, in menus"),
               tr.as("action", "Back, in menus")});
}

std::string label_of(const Translator& tr, Layout layout, const Keymap& keymap) {
  if (device_of(layout) != keyboard) return tr("Gamepad {}", device_of(layout) + 1);
  const auto printed_on = [&](std::string_view keys) {
    std::string labels;
    for (const char key : keys) labels += keymap.label({&key, 1});
    return labels;
  };
  return pick(layout, {tr("Keyboard alone"), printed_on("WASD"), printed_on("TFGH"), printed_on("IJKL"),
                       tr("Arrow keys"), tr("Number pad")});
}

std::string label_of(const Translator& tr, Preset preset) {
  return text_of(tr, game_entry(preset).name);
}

std::string label_of(const Translator& tr, Mode mode) {
  return label_of(tr, plain_game_of(mode));
}

std::string label_of(const Translator& tr, Phase phase) {
  return pick(phase, {tr("In the lobby"), tr("Playing"), tr("Round over")});
}

std::string label_of(const Translator& tr, Strength strength) {
  return pick(strength, {tr("Easy"), tr("Normal"), tr("Hard")});
}

std::string label_of(const Translator& tr, const ShapeSet& shapes) {
  const auto set = shapes.built_in();
  return set ? pick(*set,
                    {tr.as("shapes", "Original"), tr.as("shapes", "Large"), tr.as("shapes", "Four cells")})
             : tr.as("shapes", "Custom");
}

std::string label_of(const Translator& tr, const Rules& rules) {
  const std::string preset = label_of(tr, rules.preset);
  return rules == rules_of(rules.preset) ? preset : tr("{}, changed", preset);
}

std::string players_label(const Translator& tr, int count) {
  return tr.plural("{} player", "{} players", count);
}

std::string team_label(const Translator& tr, Team team) {
  return text_of(tr, team_text(team));
}

std::string ping_label(const Translator& tr, Duration round_trip) {
  return tr("{} ms", std::chrono::ceil<std::chrono::milliseconds>(round_trip).count());
}

std::string name_label(const Translator& tr, std::string_view name) {
  if (name == "Spectator") return tr.as("name", "Spectator");
  const auto space = name.find(' ');
  const std::string_view word = name.substr(0, space);
  const std::string_view number = space == std::string_view::npos ? "" : name.substr(space + 1);
  // A name that is taken gets a further number.
  const bool numbered = !number.empty() && number.find_first_not_of("0123456789 ") == std::string_view::npos;
  if (numbered && word == "Player") return tr.as("name", "Player {}", number);
  if (numbered && word == "Bot") return tr.as("name", "Bot {}", number);
  if (numbered && word == "Spectator") return tr.as("name", "Spectator {}", number);
  return std::string{name};
}

std::string speaker_label(const Translator& tr, const Chat& chat) {
  return chat.spectator ? tr.as("name", "Spectator {}", *chat.spectator) : name_label(tr, chat.from);
}

std::string text_of(const Translator& tr, const Chat& chat) {
  return chat.reason ? tr.reason(*chat.reason, {}).value_or(chat.text) : chat.text;
}

std::string text_of(const Translator& tr, const Error& error) {
  return tr.reason(error.reason, error.arguments).value_or(error.message);
}

std::string text_of(const Translator& tr, const Translations& texts) {
  for (const std::string& wanted : codes_for(tr.code())) {
    for (const auto& [code, text] : texts.texts) {
      if (plain_code(code) == wanted) return text;
    }
  }
  const std::string usual = texts.in("en");
  return std::string{tr.find("puzzle", usual).value_or(usual)};
}

std::string text_of(const Translator& tr, const Text& text) {
  if (text.is_name()) return name_label(tr, text.english);
  const Overloaded shown{
      [](std::int64_t number) { return std::to_string(number); },
      [](const std::string& verbatim) { return verbatim; },
      [&](const InnerText& inner) { return text_of(tr, Text::as(inner.context, inner.english)); }};
  std::vector<std::string> arguments;
  arguments.reserve(text.arguments.size());
  for (const TextArgument& argument : text.arguments) arguments.push_back(std::visit(shown, argument));
  const auto* count = text.arguments.empty() ? nullptr : std::get_if<std::int64_t>(text.arguments.data());
  return Translator::filled(count != nullptr && !text.plural.empty()
                                ? tr.form_for(text.english, text.plural, *count)
                                : tr.find(text.context, text.english).value_or(text.english),
                            arguments);
}

std::string date_label(const std::string& utc) {
  if (utc.size() < 16) return utc;
  const auto part = [&](std::size_t at, std::size_t length, Range range) {
    return parse_decimal(std::string_view{utc}.substr(at, length), range);
  };
  const auto year = part(0, 4, {1971, 2200});
  const auto month = part(5, 2, {1, 12});
  const auto day = part(8, 2, {1, 31});
  const auto hour = part(11, 2, {0, 23});
  const auto minute = part(14, 2, {0, 59});
  if (!year || !month || !day || !hour || !minute) return utc;
  const std::chrono::sys_days date =
      std::chrono::year{static_cast<int>(*year)} / static_cast<int>(*month) / static_cast<int>(*day);
  const auto time = date + std::chrono::hours{*hour} + std::chrono::minutes{*minute};
  const auto local = platform::local_time(std::chrono::system_clock::to_time_t(time));
  if (!local) return utc;
  return fmt::format("{}-{:02}-{:02} {:02}:{:02}", 1900 + local->tm_year, 1 + local->tm_mon, local->tm_mday,
                     local->tm_hour, local->tm_min);
}

std::string names_label(const Translator& tr, const std::vector<std::string>& names) {
  std::string text;
  for (const std::string& name : names) (text += text.empty() ? "" : ", ") += name_label(tr, name);
  return text;
}

Explanation explain(const Translator& tr, const Trouble& trouble, const Address& address) {
  const std::string where = with_port(address);
  switch (trouble.cause) {
    case Trouble::Cause::unknown_host:
      return {tr("No machine is called {}", address.host),
              tr("Check the spelling, or type the address that the host's lobby shows.")};
    case Trouble::Cause::refused:
      return {
          tr("Cannot connect to {}", where),
          tr("The machine refused the connection. Check that the game is being hosted there, on that port.")};
    case Trouble::Cause::unreachable:
      return {tr("Cannot reach {}", where), tr("Check the address, that you are both on the same network, "
                                               "and that the host's firewall allows TCP port {}.",
                                               address.port)};
    case Trouble::Cause::no_answer:
      return {tr("No answer from {}", where),
              tr("Something accepted the connection, but no game answered. Check the address and the port.")};

    case Trouble::Cause::bad_server:
      return {tr("The server's answer makes no sense"),
              tr("Check that {} is an Interlace server. The fault: {}", where, trouble.error.message)};
    case Trouble::Cause::old_server:
      return {tr("The versions differ"),
              tr("The server at {} is older than this window. Upgrade it, or play in a browser.", where)};
    case Trouble::Cause::told: break;
  }
  return {headline_of(tr, trouble.error), text_of(tr, trouble.error)};
}

}  // namespace interlace
