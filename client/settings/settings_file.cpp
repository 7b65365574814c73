#include "client/settings/settings_file.hpp"

#include <optional>
#include <system_error>

#include "common/system/file_lock.hpp"
#include "common/system/files.hpp"
#include "common/system/platform.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/json_parse.hpp"

namespace interlace {
namespace {

using ProblemKind = SettingsProblem::Kind;

struct SettingsFile {
  std::filesystem::path path;
  JsonValue object{JsonValue::Object{}};
  bool is_there = false;
  bool is_broken = false;
  std::optional<std::string>
      why_closed;  // it is a later version's, or cannot be read, and must be left alone
  Doubts doubts;

  explicit SettingsFile(std::filesystem::path at) : path(std::move(at)) {
    try {
      auto in = open_stored(path, platform::open_shared_file);
      if (!in) return;
      is_there = true;
      JsonValue json = parse_only(*in);
      refuse_later_format(json, settings_format);
      object = std::move(json);
    } catch (const LaterFormat& fault) {
      why_closed = cause_of(fault);
    } catch (const BadValue& fault) {
      is_broken = true;
      doubts.push_back(fault);
    } catch (const std::runtime_error& error) {
      why_closed = error.what();
    }
  }

  std::string cause_of(const BadValue& fault) const {
    return located(path.string(), fault.line(), fault.what());
  }
  bool may_be_replaced() const { return is_there && !why_closed; }
};

struct FolderSettings {
  // Read in this order, a move that another window makes meanwhile hides no setting.
  SettingsFile retired;
  SettingsFile file;
  Settings settings;
  bool wants_rewriting = false;

  FolderSettings(const std::filesystem::path& folder, const KeyLabels& labels)
      : retired(folder / retired_settings_name), file(folder / "settings.json") {
    const bool is_older = migrate_settings(file.object, retired.object, labels) && file.is_there;
    wants_rewriting = !file.why_closed && (is_older || retired.may_be_replaced());
    read_settings(retired.object, settings, retired.doubts);
    read_settings(file.object, settings, file.doubts);
  }
};

}  // namespace

LoadedSettings load_settings(const std::filesystem::path& folder, const KeyLabels& labels) {
  const FolderSettings stored{folder, labels};
  LoadedSettings loaded{stored.settings, {}, stored.wants_rewriting};
  for (const SettingsFile* file : {&stored.file, &stored.retired}) {
    const auto kind = file == &stored.file ? ProblemKind::unsaved : ProblemKind::doubtful;
    if (file->why_closed) loaded.problems.push_back({kind, *file->why_closed, {}});
    // A broken one is told of when it is rewritten, with the name of its copy.
    if (file->is_broken) continue;
    for (const BadValue& doubt : file->doubts)
      loaded.problems.push_back({ProblemKind::doubtful, file->cause_of(doubt), {}});
  }
  return loaded;
}

std::vector<SettingsProblem> save_settings(const std::filesystem::path& folder, const KeyLabels& labels,
                                           const Settings& before, const Settings& after) {
  std::vector<SettingsProblem> problems;
  try {
    make_folder(folder);
    // If another keeps its turn for longer, a change lost to a race is better than one never saved.
    const auto turn = FileLock::try_take(folder, 2s);
    FolderSettings stored{folder, labels};
    if (stored.file.why_closed) return {{ProblemKind::unsaved, *stored.file.why_closed, {}}};
    if (before == after && !stored.wants_rewriting) return {};
    // Wherever a kill stops what follows, the folder holds every setting.
    for (const SettingsFile* file : {&stored.file, &stored.retired}) {
      if (!file->doubts.empty())
        problems.push_back({ProblemKind::kept, file->cause_of(file->doubts.front()), keep_copy(file->path)});
    }
    apply_changes(stored.settings, before, after);
    replace_file(stored.file.path, encode_settings(stored.settings));
    std::error_code harmless;
    if (stored.retired.may_be_replaced()) remove(stored.retired.path, harmless);
  } catch (const std::system_error& error) {
    return {{ProblemKind::unsaved, error.what(), {}}};
  }
  return problems;
}

}  // namespace interlace
