#include "client/input/keymap.hpp"

namespace interlace {

std::vector<Binding> Keymap::claim_chosen(const Settings& settings) {
  std::vector<Binding> open;
  for (const Layout layout : every<Layout>()) {
    const ChosenKeys* chosen = chosen_for(settings, layout);
    for (const Control control : every<Control>()) {
      if (chosen != nullptr && chosen->contains(control)) {
        for (const std::string& key : chosen->at(control)) controls_.claim({layout, control}, key);
      } else if (has_control(layout, control)) {
        open.push_back({layout, control});
      }
    }
  }
  return open;
}

void Keymap::follow(const Settings& settings) {
  // A key goes to the first that claims it: what was chosen, what was saved by release 1, what is usual.
  controls_ = {};
  const std::vector<Binding> open = claim_chosen(settings);
  const auto offer = [&](const auto& key_for) {
    for (const Binding binding : open) {
      const std::string key = controls_.keys(binding).empty() ? key_for(binding) : "";
      if (!key.empty()) controls_.claim(binding, key);
    }
  };
  const auto release_1_key = [&](Binding binding) {
    return device_of(binding.layout) == keyboard ? place_of(settings.controls.key(binding)) : "";
  };
  offer([&](Binding it) { return settings.controls.changed.contains(it) ? release_1_key(it) : ""; });
  offer([&](Binding it) { return it.control < Control::half_turn ? usual_keys(it).front() : ""; });
  // One whose usual place is taken stays where release 1 had it.
  offer(release_1_key);
  for (const Binding binding : open) {
    const Keys usual = usual_keys(binding);
    if (controls_.keys(binding).empty()) controls_.claim(binding, usual.front());
    if (usual.size() > 1) controls_.claim(binding, usual.back());
  }
}

void Keymap::choose(Settings& settings, Binding binding, Keys keys) const {
  const int device = device_of(binding.layout);
  if (device == keyboard) {
    settings.chosen.keys[binding.layout][binding.control] = std::move(keys);
  } else if (const auto& info = pads_[device]) {
    ChosenPad& chosen = settings.chosen.pads[info->id];
    chosen.name = info->name;
    chosen.buttons[binding.control] = std::move(keys);
  }
}

void Keymap::restore(Settings& settings, Layout layout) const {
  if (device_of(layout) == keyboard) {
    std::erase_if(settings.chosen.keys, [&](const auto& it) { return share_keys(it.first, layout); });
    std::erase_if(settings.controls.changed,
                  [&](const auto& it) { return share_keys(it.first.layout, layout); });
  } else if (const auto& info = pads_[device_of(layout)]) {
    const auto chosen = settings.chosen.pads.find(info->id);
    if (chosen != settings.chosen.pads.end()) chosen->second.buttons.clear();
  }
}

const ChosenKeys* Keymap::chosen_for(const Settings& settings, Layout layout) const {
  if (device_of(layout) == keyboard) {
    const auto found = settings.chosen.keys.find(layout);
    return found != settings.chosen.keys.end() ? &found->second : nullptr;
  }
  const auto& info = pads_[device_of(layout)];
  const auto found = info ? settings.chosen.pads.find(info->id) : settings.chosen.pads.end();
  return found != settings.chosen.pads.end() ? &found->second.buttons : nullptr;
}

std::string Keymap::place_of(const std::string& symbol) const {
  const auto found = layout_.places.find(symbol);
  return found != layout_.places.end() ? found->second : symbol;
}

}  // namespace interlace
