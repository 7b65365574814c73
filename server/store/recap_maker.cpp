#include "server/store/recap_maker.hpp"

#include <fmt/format.h>

#include <utility>

#include "proto/files/highlights.hpp"
#include "proto/files/recording.hpp"
#include "proto/wire/play_lines.hpp"
#include "server/store/replay_name.hpp"

namespace interlace {
namespace {

void add_play(KeptRound& round, Timeline timeline, const Timeline::Progress& progress) {
  const Highlight best = find_highlights(timeline, {0, timeline.length()}, progress).best;
  round.play = lines_of_play(timeline, stretch_around(best.tick, timeline.length()));
  round.recap.play = best;
}

}  // namespace

void RecapMaker::record(const Record& record, int number, const std::string& date) {
  if (const auto* step = std::get_if<Step>(&record)) {
    was_played_ = was_played_ || std::holds_alternative<Act>(step->deed);
    if (!full_at_ && tape_.bytes() >= RecapShelf::most_bytes) full_at_ = step->tick;
    if (!full_at_) tape_.add(*step);
  } else if (const auto* setup = std::get_if<Setup>(&record)) {
    setup_ = *setup;
    was_played_ = false;
    full_at_.reset();
  } else {
    finish(std::get<RoundEnded>(record), number, date);
  }
}

void RecapMaker::finish(const RoundEnded& ended, int number, const std::string& date) {
  const auto round = std::make_shared<KeptRound>();
  round->tape = std::exchange(tape_, {});
  // As with files, a round in which nothing happened is not kept.
  if (!was_played_ && ended.result.score == 0) return;
  round->recap.round = fmt::format("{}-{}", replay_stem(date), number);
  round->recap.lines = full_at_ ? 0 : static_cast<int>(round->tape.size()) + 2;
  round->header = encode_header(setup_, date);
  round->result = encode_result(ended.view.tick, ended.result);
  thread_->post([made = made_, closing = closing_, round, number, setup = setup_,
                 length = full_at_.value_or(ended.view.tick), is_over = ended.view.phase == Phase::over] {
    try {
      if (is_over && !*closing)
        add_play(*round, {setup, round->tape, length}, [&](float /*share*/) { return !*closing; });
    } catch (const Timeline::Stopped&) {
      return;
    }
    if (round->recap.lines == 0) round->tape = {};
    made(number, round);
  });
}

}  // namespace interlace
