#include "client/settings/chosen_controls.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace interlace {
namespace {

void write_keys(JsonWriter& out, const ChosenKeys& chosen) {
  for (const auto& entry : chosen) {
    out.key(keyword_of(entry.first)).list([&] {
      for (const std::string& key : entry.second) out.text(key);
    });
  }
}

/// `taken` has the keys that were read before.
void read_keys(const JsonValue& member, Layout layout, ChosenKeys& chosen, Controls& taken) {
  const auto control = keyword_in_key<Control>(member);
  if (!has_control(layout, control))
    member.refuse(fmt::format("the layout {} has no {}", keyword_of(layout), member.key));
  const Binding binding{layout, control};
  const Range count{is_for_menus(control) ? 1 : 0, keys_per_control};
  Keys keys;
  for (const JsonValue& name :
       member.is<std::string>() ? std::span{&member, 1} : std::span{member.items(count)}) {
    const auto key = key_named(name.text(), device_of(layout));
    if (!key || !may_bind(binding, *key)) name.expected("the name of a key that a player may use");
    for (const Binding rival : taken.rivals(binding, *key)) {
      const bool is_pad = device_of(layout) != keyboard;
      name.refuse(fmt::format(
          "the key {} is also {} {}", *key, keyword_of(rival.control),
          is_pad ? "on that gamepad" : fmt::format("in the layout {}", keyword_of(rival.layout))));
    }
    keys.push_back(*key);
  }
  for (const std::string& key : keys) taken.claim(binding, key);
  chosen[control] = taken.keys(binding);
}

void read_layout(const JsonValue& json, ChosenControls& chosen, Controls& taken, Doubts& doubts) {
  const auto layout = keyword_in_key<Layout>(json);
  for (const JsonValue& member : json.members())
    attempt(doubts, [&] { read_keys(member, layout, chosen.keys[layout], taken); });
  if (chosen.keys[layout].empty()) chosen.keys.erase(layout);
}

ChosenPad read_pad(const JsonValue& json, Doubts& doubts) {
  ChosenPad pad;
  Controls taken;
  for (const JsonValue& member : json.members()) {
    attempt(doubts, [&] {
      if (member.key == "name") {
        pad.name = member.text();
      } else {
        read_keys(member, Layout::pad1, pad.buttons, taken);
      }
    });
  }
  return pad;
}

std::string read_mapping(const JsonValue& json) {
  if (json.key.size() != 32 || json.key.find_first_not_of("0123456789abcdef") != std::string::npos)
    json.refuse(fmt::format("{} is not a gamepad's GUID, of 32 hexadecimal digits", in_quotes(json.key)));
  std::string mapping = folded(json.text());
  std::erase(mapping, ' ');
  if (mapping.find(':') == std::string::npos ||
      mapping.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789:,.+-~") != std::string::npos)
    json.expected(R"(a mapping such as "a:b0,b:b1,dpup:h0.1")");
  return mapping;
}

}  // namespace

void write_chosen(JsonWriter& out, const ChosenControls& chosen) {
  const auto write_all = [&](std::string_view name, const auto& entries, const auto& write) {
    if (entries.empty()) return;
    out.key(name).object([&] {
      for (const auto& [key, value] : entries) write(key, value);
    });
  };
  write_all("keys", chosen.keys, [&](Layout layout, const ChosenKeys& keys) {
    out.key(keyword_of(layout)).object([&] { write_keys(out, keys); });
  });
  write_all("pads", chosen.pads, [&](const std::string& id, const ChosenPad& pad) {
    out.key(id).object([&] {
      out.key("name").text(pad.name);
      write_keys(out, pad.buttons);
    });
  });
  write_all("taught_pads", chosen.taught,
            [&](const std::string& model, const std::string& mapping) { out.key(model).text(mapping); });
}

void read_chosen(const JsonValue& member, ChosenControls& chosen, Doubts& doubts) {
  if (member.key != "keys" && member.key != "pads" && member.key != "taught_pads") return;
  Controls taken;
  for (const JsonValue& entry : member.members()) {
    attempt(doubts, [&] {
      if (member.key == "keys") read_layout(entry, chosen, taken, doubts);
      if (member.key == "pads") chosen.pads[entry.key] = read_pad(entry, doubts);
      if (member.key == "taught_pads") chosen.taught[entry.key] = read_mapping(entry);
    });
  }
}

}  // namespace interlace
