#pragma once

#include <optional>
#include <string>
#include "client/model/match.hpp"
#include "client/screens/app.hpp"

namespace interlace {

/// The names of this window's players, to edit. While one is being typed keys are text, in any phase.
class NameFields {
 public:
  NameFields(App& app, Match& match) : app_(&app), match_(&match) {}

  bool is_open() const { return draft_.has_value(); }
  void show(Ui& ui, const Rect& area, const LocalPlayer& player, const SeatView& seat);
  /// For a name that was being typed when the lobby closed.
  void show_late(Ui& ui);
  /// Sends what has been typed, if that has not gone yet.
  void send();
  /// Closes a field that has lost the focus.
  void follow(const Focus& focus, Time now);
  /// One who is writing in a field goes on in the new phase.
  void carry_over(const Focus& focus);

 private:
  struct Draft {
    Seat seat = 0;
    std::string text;
    std::optional<Time> edited;
    bool unsent = false;
  };

  static void show_draft(Ui& ui, const Rect& area, Draft& draft);

  App* app_;
  Match* match_;
  std::optional<Draft> draft_;
};

}  // namespace interlace
