#include "server/store/score_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <system_error>

#include "common/system/file_lock.hpp"
#include "common/system/files.hpp"
#include "common/system/platform.hpp"
#include "proto/files/score_tables.hpp"
#include "proto/json/json_file.hpp"
#include "proto/migrations/scores_1.hpp"

namespace interlace {
namespace {

constexpr std::string_view scores_name = "scores.jsonl";

struct ScoreFile {
  enum class State : std::uint8_t {
    absent,
    whole,
    doubtful,  // writing its tables would lose the rest
    broken,
    closed  // it is a later version's, or cannot be read, and must be left alone
  };

  std::filesystem::path path;
  State state = State::absent;
  ScoresRead read;
  std::string cause;
  std::filesystem::path kept_as;

  explicit ScoreFile(std::filesystem::path at) : path(std::move(at)) {
    try {
      auto in = open_stored(path, platform::open_shared_file);
      if (!in) return;
      read = read_scores(*in);
      state = State::whole;
      if (read.doubt) note(State::doubtful, *read.doubt);
    } catch (const LaterFormat& fault) {
      note(State::closed, fault);
    } catch (const BadValue& fault) {
      note(State::broken, fault);
    } catch (const std::runtime_error& error) {
      state = State::closed;
      cause = error.what();
    }
  }

  void note(State found, const BadValue& fault) {
    state = found;
    cause = located(path.string(), fault.line(), fault.what());
  }

  bool may_be_replaced() const { return state != State::absent && state != State::closed; }

  /// Must come before it is replaced or removed.
  void keep_what_is_unread() {
    if (state == State::doubtful || state == State::broken) kept_as = keep_copy(path);
  }

  std::string problem() const {
    if (cause.empty()) return "";
    if (kept_as.empty()) return printable("Some high scores cannot be shown: " + cause);
    return printable(fmt::format("Some high scores could not be read, so their file is kept as {}: {}",
                                 kept_as.filename().string(), cause));
  }
};

class FolderScores {
 public:
  explicit FolderScores(const std::filesystem::path& folder)
      : retired_(folder / retired_scores_name), file_(folder / scores_name) {}

  std::vector<ScoreTable> tables() const {
    return with_retired_scores(file_.read.tables, retired_.read.tables);
  }
  bool is_writable() const { return file_.state != ScoreFile::State::closed; }
  bool wants_rewriting() const {
    return is_writable() && (file_.state == ScoreFile::State::broken || file_.read.format < scores_format ||
                             retired_.may_be_replaced());
  }

  std::optional<std::string> problem() const {
    const std::string both =
        file_.problem() + (file_.cause.empty() || retired_.cause.empty() ? "" : ". ") + retired_.problem();
    return both.empty() ? std::nullopt : std::optional{both};
  }

  /// The caller holds the folder's lock. Wherever a kill stops this, the folder holds every score.
  void write(const std::vector<ScoreTable>& tables) {
    file_.keep_what_is_unread();
    retired_.keep_what_is_unread();
    replace_file(file_.path, encode_scores(tables));
    std::error_code harmless;
    if (retired_.may_be_replaced()) remove(retired_.path, harmless);
  }

 private:
  // Read in this order, a move that another program makes meanwhile hides no score.
  ScoreFile retired_;
  ScoreFile file_;
};

}  // namespace

StoredScores load_scores(const std::filesystem::path& data_folder) {
  // A file is replaced whole, so reading needs no lock.
  FolderScores scores{data_folder};
  try {
    const auto lock = scores.wants_rewriting() ? FileLock::try_take(data_folder, 500ms) : std::nullopt;
    if (lock) scores = FolderScores{data_folder};
    if (lock && scores.wants_rewriting()) scores.write(scores.tables());
  } catch (const std::system_error&) {
    // They are shown all the same. The next save tries again, and tells of the disk.
    return {scores.tables(), scores.problem()};
  }
  return {scores.tables(), scores.problem()};
}

std::vector<ScoreTable> peek_at_scores(const std::filesystem::path& data_folder) {
  return FolderScores{data_folder}.tables();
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
  FolderScores scores{data_folder};
  std::vector<ScoreTable> tables = scores.tables();
  for (const ScoredRound& round : rounds) {
    HighScores table = enter_score(tables, round);
    const bool ranked = table.rank.has_value();
    saved.placings.push_back({std::move(table), ranked});
  }
  if (lock && scores.is_writable() && std::ranges::any_of(saved.placings, &SavedScores::Placing::unsaved)) {
    try {
      scores.write(tables);
      for (SavedScores::Placing& placing : saved.placings) placing.unsaved = false;
    } catch (const std::system_error& error) {
      saved.disk_failure = error.what();
    }
  }
  saved.problem = scores.problem();
  return saved;
}

void remove_score_drafts(const std::filesystem::path& data_folder) {
  std::error_code error;
  if (!is_directory(data_folder, error)) return;
  const auto lock = FileLock::try_take(data_folder);
  if (!lock) return;
  remove_drafts(data_folder / scores_name);
  remove_drafts(data_folder / retired_scores_name);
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
