#pragma once

#include "client/screens/match/chat.hpp"
#include "client/screens/match/invitation.hpp"
#include "client/screens/results/play_of_round.hpp"
#include "client/screens/results/result_buttons.hpp"

namespace interlace {

/// What a match shows once a round is over.
class ResultsPages {
 public:
  ResultsPages(App& app, Match& match, BoardScene& final_board, ChatField& chat, const Invitation& invitation,
               LeaveRoom leave);
  ResultsPages(const ResultsPages&) = delete;
  ResultsPages& operator=(const ResultsPages&) = delete;
  ~ResultsPages() = default;

  /// The round has just ended. Stars that someone here has earned at a built-in stage are kept.
  void begin(Time now);
  /// Pages only ever turn when this changes.
  int second(Time now) const { return ceremony_.second(now); }
  void show(Ui& ui);

 private:
  App* app_;
  const Match* match_;
  ChatField* chat_;
  const Invitation* invitation_;
  Ceremony ceremony_;
  PlayOfRound play_;
  ResultButtons buttons_;
};

void show_projector_results(const ResultsPass& pass, PlayOfRound& play, const ResultButtons& buttons,
                            ChatField& chat, const Invitation& invitation);

}  // namespace interlace
