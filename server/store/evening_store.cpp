#include "server/store/evening_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <tuple>
#include <utility>

#include "common/base/text.hpp"
#include "common/system/files.hpp"
#include "common/system/log.hpp"
#include "proto/json/json_file.hpp"
#include "proto/wire/reasons.hpp"
#include "server/store/evening_files.hpp"

namespace interlace {
namespace {

constexpr int most_evening_files = 64;

/// The text is replaced at each save, so the lock is on an empty file beside it.
std::optional<FileLock> lock_beside(std::filesystem::path file) {
  std::ofstream{file.replace_extension(".lock"), std::ios::app}.close();
  return FileLock::try_take(file);
}

/// A file that is broken, or from a later version, is left as it is.
bool may_be_replaced(const std::filesystem::path& file) {
  try {
    return !exists(file) || is_stale(load_evening(file));
  } catch (const FileError&) {
    return false;
  }
}

/// Whether the command asks for the games that the file has, and not for others.
bool asks_for_the_same(const SavedEvening& saved, const ServerCommand& command) {
  const ServerCommand& then = saved.command;
  const CupPlan cup = saved.evening.programme.value_or(Programme{}).cup;
  if (command.cup_rounds.value_or(0) > 0 && cup.played > 0)
    return command.cup_rounds == then.cup_rounds || command.cup_rounds == cup.rounds;
  if (command.rules != then.rules) return false;
  if (cup.played > 0) return !command.cup_rounds;
  return command.crowd == then.crowd && command.cup_rounds == then.cup_rounds &&
         command.cup_mix == then.cup_mix;
}

bool is_from(const SavedEvening& saved, const ServerCommand& command) {
  if (is_stale(saved) || !is_same_server(saved, command)) return false;
  // A slip in the command must not cost a cup, so its file is left for the right one.
  const bool has_its_port = command.port != 0 && saved.port == command.port;
  return (has_its_port && !saved.evening.has_cup_under_way()) || asks_for_the_same(saved, command);
}

auto likeness(const SavedEvening& saved, const ServerCommand& command) {
  return std::tuple{saved.port == command.port, saved.command.name == command.name,
                    saved.command.rules == command.rules, saved.evening.has_cup_under_way(), saved.saved};
}

/// What the command has changed since then wins over what the host had chosen.
Evening going_on(SavedEvening saved, const ServerCommand& command) {
  if (saved.command.crowd != command.crowd) saved.evening.crowd.reset();
  std::optional<Programme>& programme = saved.evening.programme;
  if (!programme || !asks_for_the_same(saved, command)) {
    programme.reset();
    return saved.evening;
  }
  if (saved.command.rules != command.rules && !programme->cup.mix) programme->rules = command.rules;
  if (saved.command.host_only != command.host_only) programme->host_only = command.host_only;
  return saved.evening;
}

bool is_worth_keeping(const Evening& evening, const ServerCommand& command) {
  const CupPlan cup = evening.programme.value_or(Programme{}).cup;
  const bool has_own_cup = cup.rounds > 0 && (cup.rounds != command.cup_rounds || cup.mix != command.cup_mix);
  return cup.played > 0 || has_own_cup ||
         std::ranges::any_of(evening.people, [](const SavedPerson& it) { return it.returns && !it.bot; });
}

}  // namespace

EveningStore::EveningStore(const std::filesystem::path& data_folder, bool listens, ServerCommand command,
                           std::function<void(Error)> warn)
    : folder_(data_folder / "cups"),
      listens_(listens),
      command_(std::move(command)),
      saver_(
          [warn = std::move(warn)](const std::string& cause) { warn(error_for("cup_not_kept", {cause})); }) {
  find_unfinished();
}

void EveningStore::save(std::shared_ptr<const Evening> evening) {
  saver_.save("", [this, evening = std::move(evening)] { write(*evening); });
}

std::filesystem::path EveningStore::file_numbered(int number) const {
  return folder_ / fmt::format("{}-{}.json", listens_ ? "hosted" : "local", number);
}

void EveningStore::find_unfinished() {
  struct Candidate {
    std::filesystem::path file;
    SavedEvening saved;
  };
  // Only the file that is taken gets locked, or a server that starts at the same moment would miss its own.
  std::vector<Candidate> candidates;
  for (int number = 1; number <= most_evening_files; ++number) {
    const auto file = file_numbered(number);
    if (std::error_code ignored; !exists(file, ignored)) continue;
    if (auto saved = load_evening_or_warn(file); saved && is_from(*saved, command_))
      candidates.push_back({file, std::move(*saved)});
  }
  std::ranges::sort(candidates, std::greater{},
                    [&](const Candidate& it) { return likeness(it.saved, command_); });
  for (Candidate& candidate : candidates) {
    try {
      auto lock = lock_beside(candidate.file);
      if (!lock) continue;
      unfinished_ = going_on(std::move(candidate.saved), command_);
      slot_ = Slot{candidate.file, std::move(*lock)};
      return;
    } catch (const std::system_error& error) {
      log_warning("a cup cannot go on, and its file is left as it is: " + printable(error.what()));
    }
  }
}

EveningStore::Slot EveningStore::free_slot() const {
  make_private_folder(folder_);
  for (int number = 1; number <= most_evening_files; ++number) {
    const auto file = file_numbered(number);
    if (!may_be_replaced(file)) continue;
    if (auto lock = lock_beside(file); lock && may_be_replaced(file)) return {file, std::move(*lock)};
  }
  throw std::system_error{std::make_error_code(std::errc::file_exists),
                          folder_.string() + " is full of cups"};
}

void EveningStore::write(const Evening& evening) {
  if (is_worth_keeping(evening, command_)) {
    if (!slot_) slot_ = free_slot();
    replace_file(slot_->file, encode_evening({std::time(nullptr), command_, port_, evening}));
  } else if (slot_) {
    remove(slot_->file);
  }
}

}  // namespace interlace
