#include "server/store/shelf_store.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <system_error>
#include <utility>
#include <vector>

#include "common/base/text.hpp"
#include "common/system/files.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/json_parse.hpp"
#include "proto/json/pasted.hpp"
#include "proto/wire/reasons.hpp"
#include "server/store/score_file.hpp"
#include "server/workshop/stage_link.hpp"

namespace interlace {
namespace {

constexpr std::size_t most_shelf_faults = 20;
constexpr std::size_t most_files_looked_at = 1000;
constexpr std::size_t most_stages_put_aside = 200;
constexpr std::size_t scores_on_a_card = 3;

/// In the order of their names.
std::set<std::filesystem::path> plain_files_in(const std::filesystem::path& folder) {
  std::set<std::filesystem::path> files;
  std::error_code error;
  for (std::filesystem::directory_iterator it{folder, error}, end;
       it != end && files.size() < most_files_looked_at; it.increment(error)) {
    if (std::error_code ignored;
        it->is_regular_file(ignored) && !it->path().filename().string().starts_with('.'))
      files.insert(it->path());
  }
  return files;
}

std::map<std::string, std::vector<ScoreEntry>> best_by_course(const std::filesystem::path& data_folder) {
  std::map<std::string, std::vector<ScoreEntry>> best;
  for (const ScoreTable& table : peek_at_scores(data_folder)) {
    if (!table.rules.stage) continue;
    std::vector<ScoreEntry>& entries = best[course_of(*table.rules.stage)];
    entries.insert(entries.end(), table.entries.begin(), table.entries.end());
    std::ranges::stable_sort(entries, std::greater{}, &ScoreEntry::score);
    entries.resize(std::min(entries.size(), scores_on_a_card));
  }
  return best;
}

}  // namespace

ShelfStore::ShelfStore(std::filesystem::path data_folder, std::function<void(ShelfContents)> show,
                       std::function<void(Error)> warn)
    : data_folder_(std::move(data_folder)), show_(std::move(show)), warn_(std::move(warn)) {}

void ShelfStore::apply(const ShelfChange& change) {
  const bool writes = change.stage || !change.id.empty();
  // However many ask, one reading that is yet to begin does for them all.
  if (!writes && will_read_.exchange(true)) return;
  const bool is_posted = thread_.post([this, change, writes] {
    try {
      if (writes) write(change);
    } catch (const std::system_error& error) {
      warn_(error_for("shelf_not_kept", {printable(error.what())}));
    }
    will_read_ = false;
    show_(read());
  });
  if (!is_posted && writes) warn_(error_for("shelf_not_kept", {"too much is waiting for the disk"}));
}

/// A file's name is never made of anything that the stage says.
void ShelfStore::write(const ShelfChange& change) {
  const auto known = files_.find(change.id);
  if (known == files_.end() && !change.id.empty()) return;
  if (known != files_.end()) put_aside(known->second);
  if (!change.stage) {
    remove(known->second);
    return;
  }
  const std::filesystem::path file =
      known != files_.end() ? known->second : NewFile{folder_, "stage", ".json"}.path();
  try {
    replace_file(file, indented(encode_stage(change.stage)));
  } catch (const std::system_error&) {
    if (std::error_code ignored; known == files_.end()) remove(file, ignored);
    throw;
  }
}

void ShelfStore::put_aside(const std::filesystem::path& file) const {
  const auto old = plain_files_in(folder_ / "removed");
  if (old.size() >= most_stages_put_aside)
    remove(std::ranges::min(old, {}, [](const std::filesystem::path& it) { return last_write_time(it); }));
  const std::filesystem::path copy = NewFile{folder_ / "removed", file.stem().string(), ".json"}.path();
  copy_file(file, copy, std::filesystem::copy_options::overwrite_existing);
}

ShelfContents ShelfStore::read() {
  ShelfContents contents{.scores = best_by_course(data_folder_)};
  files_.clear();
  for (const std::filesystem::path& file : plain_files_in(folder_)) {
    const std::string name = file.filename().string();
    if (contents.stages.size() == max_shelf_stages || contents.faults.size() == most_shelf_faults) {
      contents.faults.push_back(located(
          name, 0,
          fmt::format("this and later files are not read: the shelf holds {} stages, and {} bad files",
                      max_shelf_stages, most_shelf_faults)));
      break;
    }
    try {
      std::ifstream in{file, std::ios::binary};
      if (!in) throw FileError{name, "cannot be opened"};
      SharedStage stage;
      reading_file(name, [&] { stage = stage_in(read_whole(in)); });
      const std::string id = fmt::format("file-{:x}", std::hash<std::string>{}(name));
      files_[id] = file;
      contents.stages.push_back({id, stage, course_of(*stage)});
    } catch (const FileError& error) {
      contents.faults.emplace_back(error.what());
    }
  }
  return contents;
}

}  // namespace interlace
