#include "server/store/archive.hpp"

#include <algorithm>
#include <ctime>
#include <system_error>
#include <utility>

#include "common/game/mode.hpp"
#include "common/system/platform.hpp"
#include "proto/files/recording.hpp"
#include "server/store/score_file.hpp"

namespace interlace {
namespace {

constexpr std::size_t most_waiting_writes = 8192;
constexpr std::uintmax_t megabyte = 1'000'000;

}  // namespace

Archive::Archive(ArchiveConfig config, Hooks hooks)
    : config_(std::move(config)),
      hooks_(std::move(hooks)),
      limit_(config_.folder, config_.replay_limit_mb * megabyte),
      worker_(most_waiting_writes) {
  worker_.post([this] { note_problem(load_scores(config_.folder).problem); });
}

void Archive::record(const Record& record) {
  std::visit([this](const auto& it) { take(it); }, record);
}

void Archive::take(const Setup& setup) {
  ++rounds_;
  date_ = utc_date(std::time(nullptr));
  last_tick_ = 0;
  fell_behind_ = false;
  hand_over([this, setup, date = date_] { begin(setup, date); });
}

void Archive::take(const Step& step) {
  const bool same_tick = std::exchange(last_tick_, step.tick) == step.tick;
  if (!same_tick || !std::holds_alternative<Wait>(step.deed)) steps_ += encode_step(step);
  // A round marks the time twice a second, and actions travel with that.
  if (!std::holds_alternative<Act>(step.deed)) hand_over_steps();
}

void Archive::take(const RoundEnded& ended) {
  hand_over_steps();
  const View& view = ended.view;
  const Ending ending{rounds_, view.rules, ended.players, view.tick, ended.result, !fell_behind_};
  // The score is worth another try, even if steps were dropped.
  worker_.post([this, ending, date = date_] { finish(ending, date); });
}

void Archive::hand_over(std::function<void()> job) {
  if (fell_behind_) return;
  fell_behind_ = !worker_.post([this, job = std::move(job)] { guarded(job); });
  if (fell_behind_) hooks_.warn("The disk is too slow, so the rest of this round is not recorded.");
}

void Archive::hand_over_steps() {
  if (!steps_.empty()) hand_over([this, text = std::exchange(steps_, {})] { append(text); });
}

void Archive::guarded(const std::function<void()>& work) {
  try {
    work();
  } catch (const std::system_error& error) {
    file_.reset();
    note_failure(error.what());
  }
}

void Archive::begin(const Setup& setup, const std::string& date) {
  round_failed_ = false;
  // A number is not used again once its file has been removed, or the newest would pass for the oldest.
  const int number = date == last_file_.date ? last_file_.number + 1 : 1;
  NewFile file{replay_folder(config_.folder), replay_stem(date), std::string{replay_extension}, number};
  last_file_ = {date, file.number()};
  try {
    claim_ = FileLock::try_take(file.path());
    file.write(encode_header(setup, date, file.path().filename().string()));
  } catch (const std::system_error&) {
    std::error_code ignored;
    remove(file.path(), ignored);
    throw;
  }
  file_ = std::move(file);
  last_sync_ = platform::now();
}

void Archive::append(const std::string& text) {
  if (!file_) return;
  file_->write(text);
  if (platform::now() - last_sync_ < 900ms) return;
  file_->sync();
  last_sync_ = platform::now();
}

void Archive::finish(const Ending& ending, const std::string& date) {
  std::filesystem::path replay;
  if (file_ && ending.has_every_step) {
    guarded([&] {
      file_->write(encode_result(ending.ticks, ending.result));
      file_->sync();
      replay = file_->path();
    });
  }
  file_.reset();
  if (ending.result.finished) rank(ending, date, replay.filename().string());
  claim_.reset();
  if (!replay.empty()) guarded([&] { limit_.make_room_after(replay); });
  if (!round_failed_) warned_ = false;
}

void Archive::rank(const Ending& ending, const std::string& date, const std::string& replay) {
  const RoundResult& result = ending.result;
  const ScoreEntry entry{date,         has_winners(ending.rules) ? result.winners : result.names,
                         result.score, result.lines,
                         ending.ticks, result.bots,
                         replay};
  SavedScore saved = save_score(config_.folder, ending.rules, ending.players, entry);
  if (saved.disk_failure) {
    note_failure(*saved.disk_failure);
  } else {
    note_problem(saved.problem);
  }
  hooks_.ranked(ending.round, std::move(saved.table));
}

void Archive::note_failure(const std::string& cause) {
  round_failed_ = true;
  if (!std::exchange(warned_, true)) hooks_.warn("Play goes on, but rounds are not being recorded: " + cause);
}

void Archive::note_problem(const std::optional<std::string>& problem) {
  if (problem && problem != last_problem_) hooks_.warn(*problem);
  last_problem_ = problem;
}

}  // namespace interlace
