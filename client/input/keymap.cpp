#include "client/input/keymap.hpp"

namespace interlace {
namespace {

/// A gamepad that has none yet takes over those of its number.
ChosenKeys& own_buttons(Settings& settings, const PadInfo& pad, Layout layout) {
  const auto [own, is_new] = settings.chosen.pads.try_emplace(pad.id, ChosenPad{pad.name, {}});
  if (is_new) {
    if (auto of_number = settings.chosen.keys.extract(layout))
      own->second.buttons = std::move(of_number.mapped());
  }
  return own->second.buttons;
}

}  // namespace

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
  // A key goes to the first that claims it: what was chosen, then an action's first key, then the rest.
  controls_ = {};
  const std::vector<Binding> open = claim_chosen(settings);
  for (const Binding binding : open) {
    if (binding.control < Control::half_turn) controls_.claim(binding, usual_keys(binding).front());
  }
  for (const Binding binding : open) {
    for (const std::string& key : usual_keys(binding)) controls_.claim(binding, key);
  }
}

void Keymap::choose(Settings& settings, Binding binding, Keys keys) const {
  const int device = device_of(binding.layout);
  if (device == keyboard) {
    settings.chosen.keys[binding.layout][binding.control] = std::move(keys);
  } else if (const auto& info = pads_[device]) {
    own_buttons(settings, *info, binding.layout)[binding.control] = std::move(keys);
  }
}

void Keymap::restore(Settings& settings, Layout layout) const {
  if (device_of(layout) == keyboard) {
    std::erase_if(settings.chosen.keys, [&](const auto& it) { return share_keys(it.first, layout); });
  } else if (const auto& info = pads_[device_of(layout)]) {
    own_buttons(settings, *info, layout).clear();
  }
}

const ChosenKeys* Keymap::chosen_for(const Settings& settings, Layout layout) const {
  if (const int device = device_of(layout); device != keyboard && pads_[device]) {
    const auto own = settings.chosen.pads.find(pads_[device]->id);
    if (own != settings.chosen.pads.end()) return &own->second.buttons;
  }
  const auto found = settings.chosen.keys.find(layout);
  return found != settings.chosen.keys.end() ? &found->second : nullptr;
}

}  // namespace interlace
