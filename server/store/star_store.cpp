#include "server/store/star_store.hpp"

#include "common/base/text.hpp"
#include "common/game/stage.hpp"
#include "common/system/file_lock.hpp"
#include "common/system/files.hpp"
#include "common/system/log.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/json_writer.hpp"
#include "proto/wire/reasons.hpp"

namespace interlace {
namespace {

constexpr int stars_format = 1;

/// Throws FileError.
StageStars read_star_file(const std::filesystem::path& file) {
  StageStars stars;
  if (std::error_code ignored; !exists(file, ignored)) return stars;
  read_json(file, [&](const JsonValue& json) {
    check_format(json, stars_format);
    for (const JsonValue& stage : json.at("stars").members())
      stars[stage.key] = stage.integer({0, max_stars});
  });
  return stars;
}

std::string star_file_text(const StageStars& stars) {
  JsonWriter out;
  out.object([&] {
    out.key("format").number(stars_format);
    out.key("stars").object([&] {
      for (const auto& [name, count] : stars) out.key(name).number(count);
    });
  });
  return out.take_line();
}

}  // namespace

StarStore::~StarStore() {
  writer_.post([this] { write_unsaved(); });
}

StageStars StarStore::load() const {
  try {
    return read_star_file(file_);
  } catch (const FileError& error) {
    log_warning("the stages' stars cannot be read, and their file is left as it is: " +
                printable(error.what()));
    return {};
  }
}

void StarStore::save(StageStars stars) {
  writer_.post([this, stars = std::move(stars)] {
    add_stars(unsaved_, stars);
    write_unsaved();
  });
}

void StarStore::write_unsaved() {
  if (unsaved_.empty()) return;
  try {
    make_folder(file_.parent_path());
    const auto lock = FileLock::try_take(file_.parent_path(), 2s);
    StageStars stars = read_star_file(file_);
    if (add_stars(stars, unsaved_)) replace_file(file_, star_file_text(stars));
    unsaved_.clear();
  } catch (const std::runtime_error& error) {
    warn_(error_for("stars_not_kept", {printable(error.what())}));
  }
}

}  // namespace interlace
