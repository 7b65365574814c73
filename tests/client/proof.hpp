#pragma once

#include <vector>

#include "tests/client/rig.hpp"

namespace interlace::test {

/// Those of the game that the installed fonts can show, and a made-up one that is 40% longer than English.
std::vector<std::string> proofed_languages();

/// The game in one language, with the system's fonts, in the smallest layout.
class Proof {
 public:
  explicit Proof(const std::string& language, Gamepads* pads = nullptr);

  /// Fails unless the text is shown, and no text is cut short, lies over another or leaves the window. Of a
  /// dialog, give the title, since it may cover what was drawn before it.
  void read(const std::string& expected, bool dialog = false);
  /// Likewise at each step of the focus, so that lists scroll.
  void read_while_tabbing(const std::string& expected, int steps);

  Rig rig;
  Translator tr;
};

}  // namespace interlace::test
