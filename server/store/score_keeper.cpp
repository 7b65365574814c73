#include "server/store/score_keeper.hpp"

#include <algorithm>
#include <iterator>
#include <system_error>
#include <utility>

#include "common/base/text.hpp"
#include "server/store/score_file.hpp"

namespace interlace {
namespace {

constexpr std::size_t most_waiting_rounds = 20'000;
/// Each of these keeps its replay open.
constexpr std::size_t most_held_rounds = 64;
/// Players wait for their table, so another program's lock is not waited for long.
constexpr Duration usual_patience = 250ms;
constexpr Duration last_patience = 2s;
constexpr int lockouts_before_warning = 4;

}  // namespace

ScoreKeeper::ScoreKeeper(std::filesystem::path data_folder, std::uintmax_t replay_bytes,
                         DiskWarnings& warnings)
    : folder_(std::move(data_folder)),
      warnings_(&warnings),
      limit_(folder_, replay_bytes),
      thread_([this] { run(); }) {}

ScoreKeeper::~ScoreKeeper() {
  {
    const std::scoped_lock lock{mutex_};
    closing_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void ScoreKeeper::take(EndedRound round) {
  const bool has_points = round.score && round.score->entry.score > 0;
  std::unique_lock lock{mutex_};
  if (!has_points || arrived_.size() >= most_held_rounds)
    round.replay = {round.replay.path, round.replay.whole};
  const bool has_room = arrived_.size() < most_waiting_rounds;
  if (has_room) arrived_.push_back(std::move(round));
  lock.unlock();
  changed_.notify_one();
  if (!has_room) warnings_->note_slowness();
}

void ScoreKeeper::run() {
  // On a full disk, making room must come before a round can be written.
  guarded([&] { limit_.make_room(); });
  guarded([&] { remove_score_drafts(folder_); });
  note_problem(load_scores(folder_).problem);
  for (bool last = false; !last;) {
    std::unique_lock lock{mutex_};
    const auto has_work = [&] { return closing_ || !arrived_.empty(); };
    if (unsaved_.empty()) {
      changed_.wait(lock, has_work);
    } else {
      changed_.wait_for(lock, lockouts_ > 0 ? 1s : 30s, has_work);
    }
    last = closing_;
    std::vector<EndedRound> rounds = std::exchange(arrived_, {});
    lock.unlock();
    settle(std::move(rounds), last ? last_patience : usual_patience);
  }
  for (const EndedRound& round : unsaved_) give_up(round);
}

void ScoreKeeper::settle(std::vector<EndedRound> rounds, Duration patience) {
  if (rounds.empty() && unsaved_.empty()) return;
  bool recorded = !rounds.empty() && rounds.back().replay.whole;
  for (EndedRound& round : rounds) {
    WrittenReplay& replay = round.replay;
    if (replay.file && !guarded([&] { replay.file->sync(); })) recorded = false;
    replay.file.reset();
    if (!replay.path.empty()) limit_.add(replay.path);
  }
  std::erase_if(rounds, [](const EndedRound& round) { return !round.score; });
  if (save(std::move(rounds), patience) && recorded) warnings_->note_success();
  if (lockouts_ == 0) guarded([&] { limit_.make_room(); });
}

bool ScoreKeeper::save(std::vector<EndedRound> rounds, Duration patience) {
  const std::size_t ranked_before = unsaved_.size();
  rounds.insert(rounds.begin(), std::move_iterator{unsaved_.begin()}, std::move_iterator{unsaved_.end()});
  unsaved_.clear();
  if (rounds.empty()) return true;
  std::vector<ScoredRound> scores;
  std::ranges::transform(rounds, std::back_inserter(scores), [](const EndedRound& it) { return *it.score; });

  SavedScores saved = save_scores(folder_, scores, patience);
  note_problem(saved.problem);
  if (saved.disk_failure) warnings_->note_failure(*saved.disk_failure);
  hindrance_ = saved.locked_out ? "another program keeps " + folder_.string() + " locked"
                                : saved.disk_failure.value_or(saved.problem.value_or(""));
  lockouts_ = saved.locked_out ? lockouts_ + 1 : 0;
  if (lockouts_ == lockouts_before_warning)
    warnings_->say(error_for("score_waits", {printable(folder_.string())}));

  for (std::size_t i = 0; i < rounds.size(); ++i) {
    if (i >= ranked_before) rounds[i].ranked(std::move(saved.placings[i].table));
    if (saved.placings[i].unsaved) hold(std::move(rounds[i]));
  }
  return unsaved_.empty();
}

void ScoreKeeper::hold(EndedRound round) {
  unsaved_.push_back(std::move(round));
  if (unsaved_.size() <= most_held_rounds) return;
  const auto lowest =
      std::ranges::min_element(unsaved_, {}, [](const EndedRound& it) { return it.score->entry.score; });
  give_up(*lowest);
  unsaved_.erase(lowest);
}

void ScoreKeeper::give_up(const EndedRound& round) {
  const ScoreEntry& entry = round.score->entry;
  warnings_->say(error_for("score_lost", {std::to_string(entry.score), entry.date, printable(hindrance_)}));
}

void ScoreKeeper::note_problem(const std::optional<std::string>& problem) {
  if (problem && problem != last_problem_) warnings_->say(error_for("scores_file", {*problem}));
  last_problem_ = problem;
}

bool ScoreKeeper::guarded(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const std::system_error& error) {
    warnings_->note_failure(error.what());
    return false;
  }
}

}  // namespace interlace
