#include "server/store/score_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <system_error>

#include "common/game/mode.hpp"
#include "common/system/file_lock.hpp"
#include "common/system/files.hpp"
#include "common/system/platform.hpp"
#include "proto/files/score_sheet.hpp"
#include "proto/json/json_file.hpp"

namespace interlace {
namespace {

constexpr std::string_view scores_name = "scores.jsonl";
/// Release 1 sets the first file aside if it has rules that are new to it. It does not read this one, but
/// spares the replays of every file whose name begins as the first's does.
constexpr std::string_view extra_scores_name = "scores.jsonl.extra";

enum class IfBroken : std::uint8_t { leave, keep_aside };

struct ScoreFile {
  std::filesystem::path path;
  ScoreSheet sheet;
  std::optional<std::string> problem;
  bool writable = true;
  bool broken = false;  // and still there
};

ScoreFile unreadable_file(const std::filesystem::path& path, const std::string& cause, bool broken = false) {
  return {path, {}, printable("Some high scores cannot be shown: " + cause), false, broken};
}

ScoreFile readable_file(const std::filesystem::path& path, ScoreSheet sheet) {
  ScoreFile file{path, std::move(sheet)};
  if (file.sheet.is_newer()) {
    file.writable = false;
    file.problem = located(path.string(), 0, "a newer Interlace wrote this file, so it is left as it is");
  } else if (const auto& doubt = file.sheet.doubt()) {
    file.problem =
        "Part of the file is kept, but not used: " + located(path.string(), doubt->line(), doubt->what());
  }
  return file;
}

ScoreFile read_score_file(const std::filesystem::path& path, IfBroken if_broken) {
  try {
    std::error_code error;
    const auto type = status(path, error).type();
    if (type == std::filesystem::file_type::not_found) return {path};
    if (!error && type != std::filesystem::file_type::regular) {
      return unreadable_file(path, path.string() + " is not a file");
    }
    std::ifstream in = open_to_read(path, platform::open_shared_file);
    try {
      return readable_file(path, ScoreSheet{in});
    } catch (const BadValue& fault) {
      const std::string cause = located(path.string(), fault.line(), fault.what());
      if (if_broken == IfBroken::leave) return unreadable_file(path, cause, true);
      in.close();  // Windows renames no file that is open.
      return {path,
              {},
              printable(fmt::format("The high scores were broken, and are kept as {}: {}",
                                    keep_aside(path).filename().string(), cause))};
    }
  } catch (const std::runtime_error& error) {
    return unreadable_file(path, error.what());
  }
}

struct ScoreFiles {
  ScoreFile first;
  ScoreFile extra;

  ScoreFiles(const std::filesystem::path& folder, IfBroken if_broken)
      : first(read_score_file(folder / scores_name, if_broken)),
        extra(read_score_file(folder / extra_scores_name, if_broken)) {}

  StoredScores scores() const {
    std::vector<ScoreTable> tables = first.sheet.tables();
    std::ranges::move(extra.sheet.tables(), std::back_inserter(tables));
    StoredScores both{merged(std::move(tables)), first.problem ? first.problem : extra.problem};
    if (first.problem && extra.problem) *both.problem += ". " + *extra.problem;
    return both;
  }

  ScoreFile& home_of(const Rules& rules) { return first.writable && !has_crates(rules) ? first : extra; }
};

/// Writes those of the ranked rounds that belong in this file.
void save_in(ScoreFile& file, ScoreFiles& files, const std::vector<ScoredRound>& rounds, SavedScores& saved) {
  std::vector<SavedScores::Placing*> entered;
  for (std::size_t i = 0; i < rounds.size(); ++i) {
    if (!saved.placings[i].unsaved || &files.home_of(rounds[i].rules) != &file) continue;
    file.sheet.enter(rounds[i]);
    entered.push_back(&saved.placings[i]);
  }
  if (entered.empty() || !file.writable) return;
  try {
    replace_file(file.path, file.sheet.text());
    for (SavedScores::Placing* placing : entered) placing->unsaved = false;
  } catch (const std::system_error& error) {
    saved.disk_failure = error.what();
  }
}

}  // namespace

StoredScores load_scores(const std::filesystem::path& data_folder) {
  // A file is replaced whole, so reading needs no lock. Moving it does, or a good one might be moved.
  const ScoreFiles files{data_folder, IfBroken::leave};
  if (!files.first.broken && !files.extra.broken) return files.scores();
  try {
    const auto lock = FileLock::try_take(data_folder, 500ms);
    return lock ? ScoreFiles{data_folder, IfBroken::keep_aside}.scores() : files.scores();
  } catch (const std::system_error&) {
    return files.scores();
  }
}

SavedScores save_scores(const std::filesystem::path& data_folder, const std::vector<ScoredRound>& rounds,
                        Duration patience) {
  SavedScores saved;
  std::optional<FileLock> lock;
  if (std::ranges::any_of(rounds, [](const ScoredRound& round) { return round.entry.score > 0; })) {
    try {
      make_folder(data_folder);
      lock = FileLock::try_take(data_folder, patience);
      saved.locked_out = !lock;
    } catch (const std::system_error& error) {
      saved.disk_failure = error.what();
    }
  }
  ScoreFiles files{data_folder, lock ? IfBroken::keep_aside : IfBroken::leave};
  StoredScores scores = files.scores();
  saved.problem = scores.problem;
  for (const ScoredRound& round : rounds) {
    HighScores table = enter_score(scores.tables, round);
    const bool ranked = table.rank.has_value();
    saved.placings.push_back({std::move(table), ranked});
  }
  if (!lock) return saved;
  save_in(files.first, files, rounds, saved);
  save_in(files.extra, files, rounds, saved);
  return saved;
}

void remove_score_drafts(const std::filesystem::path& data_folder) {
  std::error_code error;
  if (!is_directory(data_folder, error)) return;
  const auto lock = FileLock::try_take(data_folder);
  if (!lock) return;
  remove_drafts(data_folder / scores_name);
  remove_drafts(data_folder / extra_scores_name);
}

std::optional<std::string> text_of_all_scores(const std::filesystem::path& data_folder) {
  std::string text;
  try {
    for (const auto& file : std::filesystem::directory_iterator{data_folder}) {
      if (!file.path().filename().string().starts_with(scores_name) || !file.is_regular_file()) continue;
      std::ifstream in = open_to_read(file.path(), platform::open_shared_file);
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
