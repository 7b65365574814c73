#pragma once

#include <string>
#include "client/model/match.hpp"
#include "client/ui/ui.hpp"

namespace interlace {

/// How long a line of chat shows in a round.
inline constexpr Duration chat_line_time = 12s;

/// The latest lines that are younger than `age`, from the bottom of the area up.
void draw_chat_lines(Ui& ui, const Rect& area, const Match& match, Duration age);
/// What to press for the chat.
std::string chat_key(const Keymap& keymap, const Lineup& lineup);

/// From the key that opens it until it is closed, keys are text. So every phase has a place for it.
class ChatField {
 public:
  explicit ChatField(Match& match) : match_(&match) {}

  bool is_open() const { return open_; }
  void open(Focus& focus);
  void show(Ui& ui, const Rect& area);
  /// Closes it if it has lost the focus.
  void follow(const Focus& focus);
  /// One who is writing in it goes on in the new phase.
  void carry_over(const Focus& focus);

 private:
  Match* match_;
  std::string draft_;
  bool open_ = false;
};

}  // namespace interlace
