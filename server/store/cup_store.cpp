#include "server/store/cup_store.hpp"

#include <fmt/format.h>

#include <ctime>
#include <fstream>
#include <system_error>
#include <utility>

#include "common/base/text.hpp"
#include "common/system/files.hpp"
#include "common/system/log.hpp"
#include "proto/json/json_file.hpp"
#include "proto/wire/reasons.hpp"
#include "server/room/room_config.hpp"

namespace interlace {
namespace {

constexpr int most_cup_files = 64;

/// A cup's text is replaced at each save, so the lock is on an empty file beside it.
std::optional<FileLock> lock_beside(std::filesystem::path file) {
  std::ofstream{file.replace_extension(".lock"), std::ios::app}.close();
  return FileLock::try_take(file);
}

/// Throws FileError.
SavedCup load_cup(const std::filesystem::path& file) {
  SavedCup cup;
  read_json(file, [&](const JsonValue& json) { cup = read_cup(json); });
  return cup;
}

bool is_stale(const SavedCup& cup) {
  return std::time(nullptr) - cup.saved > longest_cup_break.count();
}

/// A file that is broken, or from a later version, is left as it is.
bool may_be_replaced(const std::filesystem::path& file) {
  try {
    return !exists(file) || is_stale(load_cup(file));
  } catch (const FileError&) {
    return false;
  }
}

bool goes_on_with(const SavedCup& cup, const CupCommand& command) {
  if (is_stale(cup) || command.rounds == 0) return false;
  if (!command.rounds) return cup.asked_rules == command.rules;
  return command.rounds == cup.asked_rounds || command.rounds == cup.progress.rounds;
}

}  // namespace

CupStore::CupStore(const std::filesystem::path& data_folder, CupCommand command,
                   std::function<void(Error)> warn)
    : folder_(data_folder / "cups"), command_(std::move(command)), warn_(std::move(warn)) {
  find_unfinished();
}

void CupStore::save(const std::optional<CupProgress>& progress) {
  {
    const std::scoped_lock lock{mutex_};
    latest_ = progress;
  }
  // If the queue is full, a job that is in it will write this.
  writer_.post([this] { write_latest(); });
}

std::filesystem::path CupStore::file_numbered(int number) const {
  return folder_ / fmt::format("{}-{}.json", command_.listens ? "hosted" : "local", number);
}

void CupStore::find_unfinished() {
  std::int64_t latest = -1;
  for (int number = 1; number <= most_cup_files; ++number) {
    const auto file = file_numbered(number);
    if (std::error_code ignored; !exists(file, ignored)) continue;
    try {
      auto lock = lock_beside(file);
      if (!lock) continue;
      SavedCup cup = load_cup(file);
      if (cup.saved <= latest || !goes_on_with(cup, command_)) continue;
      latest = cup.saved;
      if (cup.asked_rules != command_.rules && !cup.progress.mix) cup.progress.rules = command_.rules;
      unfinished_ = std::move(cup.progress);
      slot_ = Slot{file, std::move(*lock)};
    } catch (const std::runtime_error& error) {
      log_warning("a cup cannot go on, and its file is left as it is: " + printable(error.what()));
    }
  }
}

CupStore::Slot CupStore::free_slot() const {
  make_folder(folder_);
  for (int number = 1; number <= most_cup_files; ++number) {
    const auto file = file_numbered(number);
    if (auto lock = lock_beside(file); lock && may_be_replaced(file)) return {file, std::move(*lock)};
  }
  throw std::system_error{std::make_error_code(std::errc::file_exists),
                          folder_.string() + " is full of cups"};
}

void CupStore::write_latest() {
  const auto progress = [this] {
    const std::scoped_lock lock{mutex_};
    return latest_;
  }();
  try {
    if (progress) {
      if (!slot_) slot_ = free_slot();
      replace_file(slot_->file, encode_cup({std::time(nullptr), command_.rules, command_.rounds, *progress}));
    } else if (slot_) {
      remove(slot_->file);
    }
    failing_ = false;
  } catch (const std::system_error& error) {
    if (!std::exchange(failing_, true)) warn_(error_for("cup_not_kept", {printable(error.what())}));
  }
}

}  // namespace interlace
