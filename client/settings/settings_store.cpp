#include "client/settings/settings_store.hpp"

#include <algorithm>

#include "common/system/log.hpp"
#include "proto/json/json_file.hpp"

namespace interlace {
namespace {

constexpr const char* settings_name = "settings.json";
constexpr const char* extras_name = "extras.json";
constexpr Duration save_interval = 500ms;

bool is_known_to_release_one(std::string_view language) {
  return language == "auto" || language == "en" || language == "zh";
}

}  // namespace

SettingsStore::SettingsStore(std::filesystem::path folder) : folder_(std::move(folder)) {
  load(settings_name,
       [&](const JsonValue& json, Doubts& doubts) { settings_ = read_settings(json, doubts); });
  shared_language_ = settings_.language;
  load(extras_name, [&](const JsonValue& json, Doubts& doubts) { read_extras(json, settings_, doubts); });
  saved_ = texts();
}

SettingsStore::~SettingsStore() {
  save_now();
  for (const SettingsProblem& problem : problems_) log_warning("the settings: " + problem.cause);
}

void SettingsStore::change(const std::function<void(Settings&)>& edit) {
  const std::string language = settings_.language;
  edit(settings_);
  if (settings_.language != language)
    shared_language_ = is_known_to_release_one(settings_.language) ? settings_.language : "auto";
  changed_ = true;
}

void SettingsStore::save_soon(Background& background, Time now) {
  if (job_ && job_->done()) {
    job_.reset();
    finish(std::move(saving_));
  }
  if (job_ || now < next_save_ || !std::exchange(changed_, false)) return;
  next_save_ = now + save_interval;
  saving_ = {texts(), {}};
  job_ = background.start([this] { write(saving_); });
}

void SettingsStore::save_now() {
  if (job_) {
    job_.reset();
    finish(std::move(saving_));
  }
  Saving saving{texts(), {}};
  write(saving);
  finish(std::move(saving));
  changed_ = false;
}

void SettingsStore::load(const char* name, const std::function<void(const JsonValue&, Doubts&)>& read) {
  const SettingsFile file = read_settings_file(folder_ / name);
  if (file.problem) problems_.push_back(*file.problem);
  if (!file.object) return;
  Doubts doubts;
  read(*file.object, doubts);
  for (const BadValue& doubt : doubts) {
    const std::string cause = located((folder_ / name).string(), doubt.line(), doubt.what());
    problems_.push_back({SettingsProblem::Kind::doubtful, cause, {}});
  }
}

SettingsStore::Texts SettingsStore::texts() const {
  Settings shared = settings_;
  Settings extras = settings_;
  shared.language = shared_language_;
  if (extras.language == shared_language_) extras.language = "auto";
  return {encode_settings(shared), encode_extras(extras)};
}

void SettingsStore::write(Saving& saving) const {
  for (const auto& problem :
       {amend_settings_file(folder_ / settings_name, saved_.settings, saving.texts.settings),
        amend_settings_file(folder_ / extras_name, saved_.extras, saving.texts.extras)}) {
    if (problem) saving.problems.push_back(*problem);
  }
}

void SettingsStore::finish(Saving saving) {
  bool failed = false;
  for (SettingsProblem& problem : saving.problems) {
    const bool unsaved = problem.kind == SettingsProblem::Kind::unsaved;
    failed = failed || unsaved;
    if (!unsaved || !std::exchange(failing_, true)) problems_.push_back(std::move(problem));
  }
  failing_ = failed;
  // Otherwise the same changes are tried again with the next.
  if (!failed) saved_ = std::move(saving.texts);
}

}  // namespace interlace
