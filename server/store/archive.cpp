#include "server/store/archive.hpp"

#include <algorithm>
#include <ctime>
#include <utility>

#include "common/game/mode.hpp"
#include "common/system/platform.hpp"
#include "proto/files/recording.hpp"

namespace interlace {
namespace {

constexpr std::size_t most_waiting_writes = 8192;
/// Of people coming and going in a round that nobody plays.
constexpr std::size_t most_unwritten_bytes = std::size_t{1} << 20U;
constexpr std::uintmax_t megabyte = 1'000'000;

std::optional<ScoredRound> score_of_round(const RoundEnded& ended, const std::string& date) {
  const RoundResult& result = ended.result;
  if (!result.finished) return std::nullopt;
  const Rules& rules = ended.view.rules;
  const auto& names = has_winners(rules) ? result.winners : result.names;
  return ScoredRound{
      rules, ended.players, {date, names, result.score, result.lines, ended.view.tick, result.bots}};
}

}  // namespace

Archive::Archive(const ArchiveConfig& config, Hooks hooks)
    : most_round_bytes_(config.replay_limit_mb == 0
                            ? UINTMAX_MAX
                            : std::max(config.replay_limit_mb, config.longest_round_mb) * megabyte),
      warnings_(std::move(hooks.warn)),
      keeper_(config.folder, config.replay_limit_mb * megabyte, warnings_, std::move(hooks.ranked)),
      writer_(config.folder, warnings_),
      recorder_(most_waiting_writes) {}

void Archive::record(const Record& record) {
  std::visit([this](const auto& it) { take(it); }, record);
}

void Archive::take(const Setup& setup) {
  ++rounds_;
  date_ = utc_date(std::time(nullptr));
  unplayed_ = setup;
  was_played_ = false;
  steps_.clear();
  last_tick_ = 0;
  round_bytes_ = 0;
  is_cut_ = false;
}

void Archive::take(const Step& step) {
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

void Archive::take(const RoundEnded& ended) {
  if (unplayed_ && ended.result.score > 0 && earns_file()) begin_recording();
  const auto score = score_of_round(ended, date_);
  if (unplayed_ && !score) return;
  if (!unplayed_) hand_over_steps();
  const auto last_line =
      unplayed_ || is_cut_ ? std::nullopt : std::optional{encode_result(ended.view.tick, ended.result)};
  const bool posted = recorder_.post([this, number = rounds_, score, last_line] {
    EndedRound round{number, score, writer_.finish(last_line)};
    if (round.score && round.replay.whole) round.score->entry.replay = round.replay.path.filename().string();
    keeper_.take(std::move(round));
  });
  if (!posted) keeper_.take({rounds_, score});
}

/// Rounds that are over within a second could otherwise push every real replay out of the folder in a minute.
bool Archive::earns_file() {
  return last_tick_ >= ticks_per_second || instant_rounds_.allow(platform::now());
}

void Archive::begin_recording() {
  hand_over(
      [this, setup = *std::exchange(unplayed_, std::nullopt), date = date_] { writer_.begin(setup, date); });
  hand_over_steps();
}

void Archive::hand_over(std::function<void()> job) {
  if (is_cut_) return;
  is_cut_ = !recorder_.post(std::move(job));
  if (is_cut_) warnings_.note_slowness();
}

void Archive::hand_over_steps() {
  if (steps_.empty()) return;
  // The limit removes only rounds that have ended, so one that never does could fill the disk.
  round_bytes_ += steps_.size();
  is_cut_ = is_cut_ || round_bytes_ > most_round_bytes_;
  hand_over([this, lines = std::exchange(steps_, {})] { writer_.append(lines); });
}

}  // namespace interlace
