#include "server/store/round_recorder.hpp"

#include <ctime>
#include <utility>

#include "common/game/mode.hpp"
#include "common/system/platform.hpp"
#include "proto/files/recording.hpp"

namespace interlace {
namespace {

/// Of people coming and going in a round that nobody plays.
constexpr std::size_t most_unwritten_bytes = std::size_t{1} << 20U;

std::optional<ScoredRound> score_of_round(const RoundEnded& ended, const std::string& date) {
  const RoundResult& result = ended.result;
  if (!result.finished) return std::nullopt;
  const Rules& rules = ended.view.rules;
  const auto& names = has_winners(rules) ? result.winners : result.names;
  return ScoredRound{
      rules, ended.players, {date, names, result.score, result.lines, ended.view.tick, result.bots}};
}

}  // namespace

void RoundRecorder::record(const Record& record) {
  std::visit([this](const auto& it) { take(it); }, record);
}

void RoundRecorder::take(const Setup& setup) {
  round_ = ++archive_->rounds;
  replay_ = std::make_shared<WrittenReplay>();
  date_ = utc_date(std::time(nullptr));
  unplayed_ = setup;
  was_played_ = false;
  steps_.clear();
  last_tick_ = 0;
  round_bytes_ = 0;
  is_cut_ = false;
}

void RoundRecorder::take(const Step& step) {
  const bool same_tick = std::exchange(last_tick_, step.tick) == step.tick;
  const bool is_action = std::holds_alternative<Act>(step.deed);
  const bool is_wait = std::holds_alternative<Wait>(step.deed);
  if (!is_wait || (!same_tick && !unplayed_)) steps_ += encode_step(step);
  was_played_ = was_played_ || is_action;
  if (unplayed_) {
    if ((was_played_ && earns_file()) || steps_.size() > most_unwritten_bytes) begin_recording();
  } else if (!is_action) {
    // A round marks the time twice a second, and actions travel with that.
    hand_over_steps();
  }
}

void RoundRecorder::take(const RoundEnded& ended) {
  if (unplayed_ && ended.result.score > 0 && earns_file()) begin_recording();
  const auto score = score_of_round(ended, date_);
  if (unplayed_ && !score) return;
  if (!unplayed_) hand_over_steps();
  const auto last_line =
      unplayed_ || is_cut_ ? std::nullopt : std::optional{encode_result(ended.view.tick, ended.result)};
  const auto ranked = [tell = ranked_, round = round_](HighScores scores) { tell(round, std::move(scores)); };
  const bool posted = archive_->thread.post(
      [archive = archive_, replay = replay_, ranked, score, last_line, has_file = !unplayed_] {
        if (has_file) archive->writer.finish(*replay, last_line);
        EndedRound round{ranked, score, std::exchange(*replay, {})};
        if (round.score && round.replay.whole)
          round.score->entry.replay = round.replay.path.filename().string();
        archive->keeper.take(std::move(round));
      });
  if (!posted) archive_->keeper.take({ranked, score});
}

/// Rounds that are over within a second could otherwise push every real replay out of the folder in a minute.
bool RoundRecorder::earns_file() {
  return last_tick_ >= ticks_per_second || archive_->instant_rounds.allow(platform::now());
}

void RoundRecorder::begin_recording() {
  hand_over([archive = archive_, replay = replay_, setup = *std::exchange(unplayed_, std::nullopt),
             date = date_] { archive->writer.begin(*replay, setup, date); });
  hand_over_steps();
}

void RoundRecorder::hand_over(std::function<void()> job) {
  if (is_cut_) return;
  is_cut_ = !archive_->thread.post(std::move(job));
  if (is_cut_) archive_->warnings.note_slowness();
}

void RoundRecorder::hand_over_steps() {
  if (steps_.empty()) return;
  // The limit removes only rounds that have ended, so one that never does could fill the disk.
  round_bytes_ += steps_.size();
  is_cut_ = is_cut_ || round_bytes_ > archive_->most_round_bytes;
  hand_over([archive = archive_, replay = replay_, lines = std::exchange(steps_, {})] {
    archive->writer.append(*replay, lines);
  });
}

}  // namespace interlace
