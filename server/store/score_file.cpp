#include "server/store/score_file.hpp"

#include <fmt/core.h>

#include <iterator>
#include <system_error>

#include "common/system/file_lock.hpp"
#include "common/system/files.hpp"
#include "proto/files/score_codec.hpp"
#include "proto/json/json_file.hpp"

namespace interlace {
namespace {

constexpr std::string_view scores_name = "scores.jsonl";

enum class IfBroken : std::uint8_t { leave, keep_aside };

StoredScores unreadable_scores(const std::string& cause) {
  return {{}, printable("High scores are neither shown nor saved: " + cause), true};
}

StoredScores read_score_file(const std::filesystem::path& path, IfBroken if_broken) {
  try {
    std::error_code error;
    const auto type = status(path, error).type();
    if (type == std::filesystem::file_type::not_found) return {};
    if (!error && type != std::filesystem::file_type::regular) {
      return unreadable_scores(path.string() + " is not a file");
    }
    std::ifstream in = open_to_read(path);
    try {
      return {read_scores(in), std::nullopt, false};
    } catch (const NewerScores& fault) {
      return unreadable_scores(located(path.string(), 0, fault.what()));
    } catch (const BadValue& fault) {
      const std::string cause = located(path.string(), fault.line(), fault.what());
      if (if_broken == IfBroken::leave) return unreadable_scores(cause);
      in.close();  // Windows renames no file that is open.
      return {{},
              printable(fmt::format("The high scores were broken, and are kept as {}: {}",
                                    keep_aside(path).filename().string(), cause)),
              false};
    }
  } catch (const std::runtime_error& error) {
    return unreadable_scores(error.what());
  }
}

}  // namespace

StoredScores load_scores(const std::filesystem::path& data_folder) {
  // The file is replaced whole, so reading needs no lock. Moving it does, or a good one might be moved.
  StoredScores scores = read_score_file(data_folder / scores_name, IfBroken::leave);
  if (!scores.problem) return scores;
  try {
    const FileLock lock = FileLock::take(data_folder);
    return read_score_file(data_folder / scores_name, IfBroken::keep_aside);
  } catch (const std::system_error&) {
    return scores;
  }
}

SavedScore save_score(const std::filesystem::path& data_folder, const Rules& rules, int players,
                      const ScoreEntry& entry) {
  SavedScore saved;
  std::optional<FileLock> lock;
  try {
    make_folder(data_folder);
    lock = FileLock::take(data_folder);
  } catch (const std::system_error& error) {
    saved.disk_failure = error.what();
  }
  const std::filesystem::path path = data_folder / scores_name;
  StoredScores scores = read_score_file(path, lock ? IfBroken::keep_aside : IfBroken::leave);
  saved.problem = scores.problem;
  saved.table = enter_score(scores.tables, rules, players, entry);
  if (!lock || scores.keep_off || !saved.table.rank) return saved;
  try {
    // With the lock held, a draft can only be what a kill has left.
    std::filesystem::remove(std::filesystem::path{path} += ".new");
    replace_file(path, encode_scores(scores.tables));
  } catch (const std::system_error& error) {
    saved.disk_failure = error.what();
  }
  return saved;
}

std::optional<std::string> text_of_all_scores(const std::filesystem::path& data_folder) {
  std::string text;
  try {
    for (const auto& file : std::filesystem::directory_iterator{data_folder}) {
      if (!file.path().filename().string().starts_with(scores_name) || !file.is_regular_file()) continue;
      std::ifstream in = open_to_read(file.path());
      text.append(std::istreambuf_iterator<char>{in}, {});
    }
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
  // The names are ASCII, so without its zeros an editor's UTF-16 shows them too.
  std::erase(text, '\0');
  return text;
}

}  // namespace interlace
