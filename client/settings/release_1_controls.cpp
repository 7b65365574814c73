#include "client/settings/release_1_controls.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace interlace {
namespace {

// In the order of Control.
constexpr std::array<std::string_view, keyword_count<Control>> numbered_buttons{
    "Left", "Right", "Down", "Up", "Button1", "Button2", "Button3", "Button5", "", "", "Button8"};

std::optional<std::string> release_1_key(std::string_view name, int device) {
  if (device == keyboard) {
    auto key = spelling_among(symbol_names(), name);
    return key && !is_reserved(*key) && key != "Slash" ? key : std::nullopt;
  }
  constexpr int buttons = 32;
  for (int number = 1; number <= buttons; ++number) {
    if (folded(name) == fmt::format("button{}", number) && number != 8)
      return fmt::format("Button{}", number);
  }
  return spelling_among(std::to_array<std::string_view>(
                            {"Left", "Right", "Up", "Down", "Z+", "Z-", "R+", "R-", "U+", "U-", "V+", "V-"}),
                        name);
}

std::optional<Binding> release_1_rival(const Release1Controls& controls, Binding binding) {
  for (const Layout layout : every<Layout>()) {
    for (const Action action : every<Action>()) {
      const Binding other{layout, control_of(action)};
      if (other != binding && clash(binding, other) && controls.key(other) == controls.key(binding))
        return other;
    }
  }
  return std::nullopt;
}

using GivenKeys = std::vector<std::pair<Binding, int>>;  // with the line of each

void read_key(const JsonValue& name, Layout layout, Release1Controls& controls, GivenKeys& given) {
  const auto action = from_keyword<Action>(name.key);
  if (!action) {
    refuse_if_mistyped(name, keywords(Action{}));
    return;
  }
  const auto key = release_1_key(name.text(), device_of(layout));
  if (!key) name.expected("the name of a key that a player may use");
  const Binding binding{layout, control_of(*action)};
  controls.changed[binding] = *key;
  given.emplace_back(binding, name.line);
}

/// A key that goes back to the usual one may then clash with another that was given.
void undo_clashes(Release1Controls& controls, GivenKeys given, Doubts& doubts) {
  for (auto next = given.begin(); next != given.end();) {
    const auto [binding, line] = *next;
    const auto rival = release_1_rival(controls, binding);
    if (!rival) {
      ++next;
      continue;
    }
    doubt(doubts, BadValue{fmt::format("the key {} is also {} in the layout {}", controls.key(binding),
                                       keyword_of(rival->control), keyword_of(rival->layout)),
                           line});
    controls.changed.erase(binding);
    given.erase(next);
    next = given.begin();
  }
}

}  // namespace

std::string Release1Controls::key(Binding binding) const {
  if (const auto found = changed.find(binding); found != changed.end()) return found->second;
  if (device_of(binding.layout) != keyboard)
    return std::string{numbered_buttons[static_cast<int>(binding.control)]};
  return binding.control < Control::half_turn ? usual_keys(binding).front() : "";
}

void write_value(JsonWriter& out, const Release1Controls& controls) {
  out.object([&] {
    for (auto next = controls.changed.begin(); next != controls.changed.end();) {
      const Layout layout = next->first.layout;
      out.key(keyword_of(layout)).object([&] {
        for (; next != controls.changed.end() && next->first.layout == layout; ++next)
          out.key(keyword_of(next->first.control)).text(next->second);
      });
    }
  });
}

Release1Controls read_release_1_controls(const JsonValue& json, Doubts& doubts) {
  Release1Controls controls;
  GivenKeys given;
  for (const JsonValue& keys : json.members()) {
    attempt(doubts, [&] {
      const auto layout = from_keyword<Layout>(keys.key);
      if (!layout) {
        // One more pad is no slip.
        if (!keys.key.starts_with("pad")) refuse_if_mistyped(keys, keywords(Layout{}));
        return;
      }
      for (const JsonValue& name : keys.members())
        attempt(doubts, [&] { read_key(name, *layout, controls, given); });
    });
  }
  undo_clashes(controls, std::move(given), doubts);
  return controls;
}

}  // namespace interlace
