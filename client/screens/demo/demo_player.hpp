#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "client/draw/board_scene.hpp"
#include "client/screens/app.hpp"

namespace interlace {

/// Shows one demo at a time. One that this program lacks is left blank.
class DemoPlayer {
 public:
  /// Plays it again and again, from its beginning if it was not the last to be drawn.
  void draw(Ui& ui, const Rect& area, const App& app, std::string_view name);
  /// Shows it as the action begins.
  void draw_still(Ui& ui, const Rect& area, const App& app, std::string_view name);

 private:
  std::string name_;
  BoardScene scene_;
  std::optional<Time> began_;  // nothing while it stands still
  std::size_t shown_ = 0;      // of its states
};

}  // namespace interlace
