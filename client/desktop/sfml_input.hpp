#pragma once

#include <SFML/Window/Event.hpp>
#include <bitset>
#include <vector>

#include "client/input/pad.hpp"

namespace interlace {

/// Turns SFML's events into the game's.
class SfmlInput {
 public:
  SfmlInput();

  std::vector<InputEvent> translate(const sf::Event& event, Time now);
  /// What held pads repeat in menus.
  std::vector<InputEvent> repeats(Time now);

 private:
  std::vector<InputEvent> key(const sf::Event::KeyEvent& key, bool down);
  std::vector<InputEvent> from_pad(const sf::Event& event, Time now);

  std::bitset<sf::Keyboard::KeyCount> down_;
  std::vector<Pad> pads_;
  bool focused_ = true;
};

}  // namespace interlace
