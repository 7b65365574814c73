#include "proto/migrations/settings_1.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>
#include <utility>
#include <vector>

// Release 1's `controls` gave an action one key, named by the symbol that it types, or a gamepad's button by
// its number. They become `keys`, which are named by their places.

namespace interlace {
namespace {

using NamePair = std::pair<std::string_view, std::string_view>;
using KeysOfActions = std::array<std::string_view, 8>;

// clang-format off: tables.
constexpr KeysOfActions actions_of_1{"left", "right", "down", "up", "cw", "ccw", "drop", "hold"};
constexpr auto usual_keys_of_1 = std::to_array<std::pair<std::string_view, KeysOfActions>>({
    {"alone", {"left", "right", "down", "pageup", "up", "enter", "space", "c"}},
    {"wasd", {"a", "d", "s", "e", "w", "q", "x", "z"}},
    {"tfgh", {"f", "h", "g", "y", "t", "r", "b", "v"}},
    {"ijkl", {"j", "l", "k", "o", "i", "u", "comma", "m"}},
    {"arrows", {"left", "right", "down", "pageup", "up", "enter", "pagedown", "end"}}});
/// Release 2 gave these to an action whatever its first key was.
constexpr auto second_keys_of_2 = std::to_array<std::pair<NamePair, std::string_view>>({
    {{"alone", "up"}, "v"}, {{"alone", "cw"}, "x"}, {{"alone", "ccw"}, "z"},
    {{"arrows", "up"}, "quote"}, {{"arrows", "drop"}, "period"}, {{"arrows", "hold"}, "rshift"}});

constexpr auto symbols_of_1 = std::to_array<NamePair>({
    {"tilde", "`"}, {"hyphen", "-"}, {"equal", "="}, {"lbracket", "["}, {"rbracket", "]"}, {"backslash", "\\"},
    {"semicolon", ";"}, {"quote", "'"}, {"comma", ","}, {"period", "."}});
/// The file does not say what the gamepad was, so these are an Xbox pad's, which most others copy.
constexpr auto buttons_of_1 = std::to_array<NamePair>({
    {"button1", "buttona"}, {"button2", "buttonb"}, {"button3", "buttonx"}, {"button4", "buttony"},
    {"button5", "leftshoulder"}, {"button6", "rightshoulder"}, {"button7", "select"}, {"button9", "guide"},
    {"button10", "leftstick"}, {"button11", "rightstick"}, {"z+", "lefttrigger"}, {"r+", "righttrigger"},
    {"u-", "rightstickleft"}, {"u+", "rightstickright"}, {"v-", "rightstickup"}, {"v+", "rightstickdown"}});
// clang-format on

std::string renamed(std::span<const NamePair> names, const std::string& name) {
  const auto found = std::ranges::find(names, name, &NamePair::first);
  return found == names.end() ? name : std::string{found->second};
}

std::string place_that_types(const std::string& symbol, const KeyLabels& labels) {
  for (const auto& [place, label] : labels) {
    if (folded(label) == renamed(symbols_of_1, symbol)) return folded(place);
  }
  return symbol;
}

std::optional<JsonValue> take_member(JsonValue& object, std::string_view key) {
  const auto found = std::ranges::find(object.children, key, &JsonValue::key);
  if (found == object.children.end()) return std::nullopt;
  JsonValue member = std::move(*found);
  object.children.erase(found);
  return member;
}

/// Made, as an object, if it is missing.
JsonValue& member_of(JsonValue& object, std::string_view key, int line) {
  const auto found = std::ranges::find(object.children, key, &JsonValue::key);
  if (found != object.children.end()) return *found;
  return object.children.emplace_back(
      JsonValue{.content = JsonValue::Object{}, .key = std::string{key}, .line = line});
}

/// The keys that are given out, first come first served, and the actions that have had their turn.
class KeysGiven {
 public:
  bool take_turn(std::string_view layout, std::string_view action) {
    return served_.emplace(layout, action).second;
  }
  bool take_key(std::string_view layout, const std::string& key) {
    return keys_.emplace(group_of(layout), key).second;
  }
  bool is_taken(std::string_view layout, std::string_view key) const {
    return keys_.contains({group_of(layout), std::string{key}});
  }

 private:
  /// Players at one keyboard cannot have the same key.
  static std::string group_of(std::string_view layout) {
    return layout == "alone" || layout.starts_with("pad") ? std::string{layout} : "shared";
  }

  std::set<std::pair<std::string, std::string>> served_;
  std::set<std::pair<std::string, std::string>> keys_;
};

/// What was chosen in release 2 came first.
KeysGiven keys_given_in(const JsonValue& retired) {
  KeysGiven given;
  const JsonValue* keys = retired.find("keys");
  for (const JsonValue& layout : keys != nullptr ? std::span{keys->children} : std::span<const JsonValue>{}) {
    for (const JsonValue& action : layout.children) {
      given.take_turn(layout.key, action.key);
      for (const JsonValue& key :
           action.children.empty() ? std::span{&action, 1} : std::span{action.children}) {
        if (key.is<std::string>()) given.take_key(layout.key, folded(key.text()));
      }
    }
  }
  return given;
}

void add_key(JsonValue& action, std::string_view key) {
  action.content = JsonValue::List{};
  action.children.push_back(
      {.content = std::string{key}, .key = action.key, .line = action.line, .in_list = true});
}

void rename_keys(JsonValue& layout, const KeyLabels& labels, KeysGiven& given) {
  std::vector<JsonValue> kept;
  for (JsonValue& action : layout.children) {
    if (action.is<std::string>()) {
      const std::string name = folded(action.text());
      const std::string key =
          layout.key.starts_with("pad") ? renamed(buttons_of_1, name) : place_that_types(name, labels);
      if (given.is_taken(layout.key, key) || !given.take_turn(layout.key, action.key)) continue;
      given.take_key(layout.key, key);
      add_key(action, key);
    }
    kept.push_back(std::move(action));
  }
  layout.children = std::move(kept);
}

/// An action whose usual place has been taken goes to the key that types its usual symbol.
void move_displaced(JsonValue& keys, const KeyLabels& labels, KeysGiven& given) {
  std::vector<std::array<std::string_view, 3>> displaced;
  for (const auto& [layout, usual] : usual_keys_of_1) {
    for (std::size_t at = 0; at < usual.size(); ++at) {
      if (given.take_turn(layout, actions_of_1[at]) && !given.take_key(layout, std::string{usual[at]}))
        displaced.push_back({layout, actions_of_1[at], usual[at]});
    }
  }
  for (const auto& [layout, action, symbol] : displaced) {
    const std::string key = place_that_types(std::string{symbol}, labels);
    if (given.take_key(layout, key))
      add_key(member_of(member_of(keys, layout, keys.line), action, keys.line), key);
  }
}

void add_second_keys(JsonValue& keys, KeysGiven& given) {
  for (JsonValue& layout : keys.children) {
    for (JsonValue& action : layout.children) {
      for (const auto& [owner, key] : second_keys_of_2) {
        if (owner == NamePair{layout.key, action.key} && action.children.size() == 1 &&
            given.take_key(layout.key, std::string{key}))
          add_key(action, key);
      }
    }
  }
}

/// Release 2 marked the gamepad that had taken over a number's buttons. Returns those numbers' layouts.
std::set<std::string> unmark_pads(JsonValue& retired) {
  std::set<std::string> layouts;
  if (retired.find("pads") == nullptr) return layouts;
  for (JsonValue& pad : member_of(retired, "pads", 0).children) {
    const auto from = take_member(pad, "from");
    if (from && from->is<std::string>()) layouts.insert(folded(from->text()));
  }
  return layouts;
}

bool is_of_format_2(const JsonValue& settings) {
  const JsonValue* format = settings.find("format");
  if (format == nullptr) return false;
  const auto* whole = std::get_if<std::int64_t>(&format->content);
  const auto* real = std::get_if<double>(&format->content);
  return (whole != nullptr && *whole >= 2) || (real != nullptr && *real >= 2);
}

}  // namespace

bool migrate_settings(JsonValue& settings, JsonValue& retired, const KeyLabels& labels) {
  const std::set<std::string> taken_over = unmark_pads(retired);
  if (is_of_format_2(settings)) return false;

  // The second file's language counted in place of this.
  const JsonValue* language = settings.find("language");
  if (language != nullptr && language->is<std::string>() && language->text() == "auto")
    take_member(settings, "language");

  auto keys = take_member(settings, "controls");
  if (!keys) return true;
  keys->key = "keys";
  std::erase_if(keys->children, [&](const JsonValue& layout) { return taken_over.contains(layout.key); });
  KeysGiven given = keys_given_in(retired);
  for (JsonValue& layout : keys->children) rename_keys(layout, labels, given);
  move_displaced(*keys, labels, given);
  add_second_keys(*keys, given);
  settings.children.insert(settings.children.begin(), std::move(*keys));
  return true;
}

}  // namespace interlace
