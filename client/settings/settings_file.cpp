#include "client/settings/settings_file.hpp"

#include <algorithm>
#include <set>
#include <system_error>

#include "common/system/file_lock.hpp"
#include "common/system/files.hpp"
#include "common/system/platform.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/json_parse.hpp"
#include "proto/json/json_rewrite.hpp"

namespace interlace {
namespace {

using ProblemKind = SettingsProblem::Kind;

bool is_same(const JsonValue* a, const JsonValue* b) {
  return a == nullptr || b == nullptr ? a == b : on_one_line(*a) == on_one_line(*b);
}

/// The new items come first, and then those that someone else has put there.
void amend_list(JsonValue& stored, const JsonValue* before, const JsonValue& after) {
  std::set<std::string> known;
  for (const JsonValue& item : after.children) known.insert(on_one_line(item));
  if (before != nullptr) {
    for (const JsonValue& item : before->children) known.insert(on_one_line(item));
  }
  std::erase_if(stored.children, [&](const JsonValue& item) { return known.contains(on_one_line(item)); });
  stored.children.insert(stored.children.begin(), after.children.begin(), after.children.end());
}

void amend_object(JsonValue& stored, const JsonValue& before, const JsonValue& after, bool is_later);

/// `before` and `after` differ, and null stands for no such member.
void amend_member(JsonValue& object, const JsonValue* before, const JsonValue* after, bool is_later) {
  const JsonValue& model = after != nullptr ? *after : *before;
  const auto stored = std::ranges::find(object.children, folded(model.key), &JsonValue::key);
  if (stored == object.children.end()) {
    if (after != nullptr) object.children.push_back(*after);
  } else if (model.is<JsonValue::Object>() && stored->is<JsonValue::Object>()) {
    const JsonValue empty{JsonValue::Object{}};
    amend_object(*stored, before != nullptr ? *before : empty, after != nullptr ? *after : empty, is_later);
    if (after == nullptr && stored->children.empty()) object.children.erase(stored);
  } else if (after == nullptr) {
    object.children.erase(stored);
  } else if (model.is<JsonValue::List>() && stored->is<JsonValue::List>()) {
    // The lists at the top gather what every window has done. One further in, such as a control's keys, is
    // one value.
    object.key.empty() ? amend_list(*stored, before, *after) : void(*stored = *after);
  } else if (!is_later || stored->children.empty()) {
    // What a later version has made into a list or an object holds more than this one could put back.
    *stored = *after;
  }
}

void amend_object(JsonValue& stored, const JsonValue& before, const JsonValue& after, bool is_later) {
  for (const JsonValue& member : before.children) {
    if (after.find(member.key) == nullptr) amend_member(stored, &member, nullptr, is_later);
  }
  for (const JsonValue& member : after.children) {
    const JsonValue* was = before.find(member.key);
    if (!is_same(was, &member)) amend_member(stored, was, &member, is_later);
  }
}

}  // namespace

SettingsFile read_settings_file(const std::filesystem::path& path) {
  SettingsFile file;
  std::error_code ignored;
  if (!exists(path, ignored)) return file;
  try {
    std::ifstream in = open_to_read(path, platform::open_shared_file);
    read_json(in, path.string(), [&](const JsonValue& json) {
      json.members();
      file.object = json;
    });
  } catch (const FileError& fault) {
    try {
      file.problem = {ProblemKind::broken, fault.what(), keep_aside(path)};
    } catch (const std::system_error&) {
      file.problem = {ProblemKind::unsaved, fault.what(), {}};
    }
  }
  return file;
}

std::optional<SettingsProblem> amend_settings_file(const std::filesystem::path& path,
                                                   const std::string& before, const std::string& after) {
  if (before == after) return std::nullopt;
  try {
    make_folder(path.parent_path());
    // If another keeps its turn for longer, a change lost to a race is better than one never saved.
    const auto turn = FileLock::try_take(path.parent_path(), 2s);
    SettingsFile file = read_settings_file(path);
    if (file.problem && file.problem->kind == ProblemKind::unsaved) return file.problem;
    const JsonValue wanted = parse_line(after);
    const JsonValue& format = wanted.at("format");
    JsonValue stored = file.object.value_or(wanted);
    if (stored.find("format") == nullptr) stored.children.insert(stored.children.begin(), format);
    amend_object(stored, parse_line(before), wanted, is_from_later_version(stored, format.integer({1, 99})));
    replace_file(path, indented(stored));
    return file.problem;
  } catch (const std::system_error& error) {
    return SettingsProblem{ProblemKind::unsaved, error.what(), {}};
  }
}

bool is_from_later_version(const JsonValue& object, int newest) {
  const JsonValue* format = object.find("format");
  if (format == nullptr) return false;
  if (const auto* whole = std::get_if<std::int64_t>(&format->content)) return *whole > newest;
  const auto* fraction = std::get_if<double>(&format->content);
  return fraction != nullptr && *fraction > newest;
}

}  // namespace interlace
