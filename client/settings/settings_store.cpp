#include "client/settings/settings_store.hpp"

#include <algorithm>

#include "common/system/log.hpp"

namespace interlace {
namespace {

constexpr Duration save_interval = 500ms;

bool is_unsaved(const SettingsProblem& problem) {
  return problem.kind == SettingsProblem::Kind::unsaved;
}

}  // namespace

SettingsStore::SettingsStore(std::filesystem::path folder) : folder_(std::move(folder)) {
  LoadedSettings loaded = load_settings(folder_, labels_);
  settings_ = saved_ = loaded.settings;
  problems_ = std::move(loaded.problems);
  failing_ = std::ranges::any_of(problems_, is_unsaved);
  changed_ = wants_rewriting_ = loaded.wants_rewriting;
}

SettingsStore::~SettingsStore() {
  save_now();
  for (const SettingsProblem& problem : problems_) log_warning("the settings: " + problem.cause);
}

void SettingsStore::set_labels(const KeyLabels& labels) {
  if (!wants_rewriting_ || job_) return;
  labels_ = labels;
  const Settings relabelled = load_settings(folder_, labels_).settings;
  apply_changes(settings_, saved_, relabelled);
  saved_ = relabelled;
}

void SettingsStore::change(const std::function<void(Settings&)>& edit) {
  edit(settings_);
  changed_ = true;
}

void SettingsStore::save_soon(Background& background, Time now) {
  if (job_ && job_->done()) finish_saving();
  if (job_ || now < next_save_ || !std::exchange(changed_, false) || !has_unsaved()) return;
  next_save_ = now + save_interval;
  saving_ = {settings_, {}};
  job_ = background.start([this] { write(); });
}

void SettingsStore::save_now() {
  if (job_) finish_saving();
  changed_ = false;
  if (!has_unsaved()) return;
  saving_ = {settings_, {}};
  write();
  finish_saving();
}

void SettingsStore::write() {
  saving_.problems = save_settings(folder_, labels_, saved_, saving_.settings);
}

void SettingsStore::finish_saving() {
  job_.reset();
  const bool failed = std::ranges::any_of(saving_.problems, is_unsaved);
  if (!std::exchange(failing_, failed) || !failed)
    problems_.insert(problems_.end(), saving_.problems.begin(), saving_.problems.end());
  // The same changes are then tried again with the next.
  if (failed) return;
  saved_ = std::move(saving_.settings);
  wants_rewriting_ = false;
}

}  // namespace interlace
