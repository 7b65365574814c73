#include "proto/files/stage_file.hpp"
#include "common/game/things/thing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <sstream>

#include "common/content/content.hpp"
#include "proto/files/stage_things.hpp"
#include "proto/files/translations_codec.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/pasted.hpp"
#include "proto/json/rows.hpp"

namespace interlace {
namespace {

constexpr int stage_format = 2;
constexpr int usual_hook_ticks = 10 * ticks_per_second;
constexpr int usual_winch_ticks = ticks_per_second / 2;
constexpr int max_stage_name_length = 32;
constexpr Range bay_width_range{10, 80};
constexpr Range stage_crate_count{1, 100};

void read_ground(const JsonValue& json, Stage& stage) {
  stage.bay =
      Board{integer_or(json, "width", bay_width_range, 20), integer_or(json, "height", height_range, 30)};
  const JsonValue* rows = json.find("rows");
  if (rows == nullptr) return;
  // Rock at the top would keep a seat out for ever.
  Cell at{stage.bay.height() - static_cast<int>(rows->items({0, stage.bay.height() - box_size}).size()), 0};
  for (const JsonValue& row : rows->items()) {
    const std::string& text = row.text();
    if (text.find_first_not_of(".#~o") != std::string::npos) row.expected(R"(made of ".", "#", "~" and "o")");
    if (std::ssize(text) != stage.bay.width())
      row.refuse(fmt::format("a row must have {} cells, not {}", stage.bay.width(), text.size()));
    for (at.col = 0; at.col < stage.bay.width(); ++at.col) {
      if (text[at.col] == '#') stage.bay.set(at, Tile::unowned);
      if (text[at.col] == '~') stage.water.push_back(at);
      if (text[at.col] == 'o') stage.rubble.push_back(at);
    }
    ++at.row;
  }
}

bool could_lie_in(Piece crate, Columns dock) {
  for (crate.rotation = 0; crate.rotation < rotation_count; ++crate.rotation) {
    const Columns covered = columns_of(crate, crate_shapes());
    if (covered.last - covered.first <= dock.last - dock.first) return true;
  }
  return false;
}

StageCrate read_stage_crate(const JsonValue& json, const Stage& stage) {
  allow_only(json, "a crate",
             {"second", "kind", "weight", "shape", "col", "row", "rotation", "dock", "crew", "hook_ticks"});
  StageCrate crate{.second = json.at("second").integer({0, 3600}),
                   .piece = read_placed_shape(json, stage, box_crate),
                   .crew = integer_or(json, "crew", {1, stage.crew}, 1)};
  read_freight(json, crate.kind, crate.weight);
  if (const JsonValue* hook = json.find("hook_ticks"))
    crate.hook_ticks = hook->integer({0, hook_ticks_range.max});
  if (!thing_of(crate.kind).is_cargo()) {
    if (const JsonValue* dock = json.find("dock"))
      dock->refuse(fmt::format("{} has no dock", keyword_of(crate.kind)));
    return crate;
  }
  const JsonValue& dock = json.at("dock");
  crate.dock = Decoder{}.read<Columns>(dock);
  crate.dock_row = integer_or(dock, "row", {0, stage.bay.height() - 1}, 0);
  if (crate.dock.last > stage.bay.width()) dock.refuse("the dock reaches outside the bay");
  if (!could_lie_in(crate.piece, crate.dock)) dock.refuse("the dock is too narrow for its crate");
  return crate;
}

/// A stage that names no format, or the first, has none of these unless it says so.
void read_pace(const JsonValue& json, Stage& stage) {
  if (integer_or(json, "format", {1, stage_format}, 1) == stage_format) {
    stage.hook_ticks = usual_hook_ticks;
    stage.winch_ticks = usual_winch_ticks;
    stage.teamwork = true;
  }
  const auto read = [&](std::string_view key, auto& value, Range range) {
    if (const JsonValue* found = json.find(key)) Decoder{}.read(*found, value, {range});
  };
  read("gravity_ticks", stage.gravity_ticks, gravity_ticks_range);
  read("hook_ticks", stage.hook_ticks, hook_ticks_range);
  read("winch_ticks", stage.winch_ticks, winch_ticks_range);
  read("teamwork", stage.teamwork, {});
  read("time_limit_ticks", stage.time_limit_ticks, time_limit_ticks_range);
  read("crew", stage.crew, {1, most_seats_in_bay});
}

std::array<Star, max_stars> read_stars(const JsonValue* json) {
  std::array<Star, max_stars> stars{{{50, 0}, {75, 0}, {100, 0}}};
  if (json == nullptr) return stars;
  std::ranges::transform(json->items({max_stars, max_stars}), stars.begin(), [](const JsonValue& star) {
    allow_only(star, "a star", {"percent", "rows"});
    return Star{star.at("percent").integer({1, 100}), integer_or(star, "rows", {0, 1000}, 0)};
  });
  return stars;
}

SharedStage read_stage(const JsonValue& json) {
  if (json.find("format") != nullptr) check_format(json, stage_format);
  allow_only(
      json, "a stage",
      {"format", "name", "title", "hint", "harbour", "width", "height", "crew", "gravity_ticks", "hook_ticks",
       "winch_ticks", "teamwork", "time_limit_ticks", "rows", "things", "stars", "crates"});
  Stage stage{.stars = read_stars(json.find("stars"))};
  read_ground(json, stage);
  read_pace(json, stage);
  if (const JsonValue* things = json.find("things")) read_things(*things, stage);
  if (const JsonValue* harbour = json.find("harbour"))
    stage.harbour = clean_name(harbour->text(), max_stage_name_length);
  if (const JsonValue* name = json.find("name")) stage.name = clean_name(name->text(), max_stage_name_length);
  stage.title = read_translations(json.at("title"), max_title_length);
  if (const JsonValue* hint = json.find("hint")) stage.hint = read_translations(*hint, max_hint_length);
  for (const JsonValue& item : json.at("crates").items(stage_crate_count)) {
    stage.crates.push_back(read_stage_crate(item, stage));
  }
  if (std::ranges::none_of(stage.crates,
                           [](const StageCrate& it) { return it.crew == 1 && it.dock != Columns{}; })) {
    json.at("crates").refuse("at least one crate must fall for a crew of 1");
  }
  std::ranges::stable_sort(stage.crates, {}, &StageCrate::second);
  // A crate can rest on a thing for ever.
  if (!stage.time_limit_ticks && (!stage.fixtures.empty() || !stage.machines.empty()))
    stage.time_limit_ticks = (stage.crates.back().second + 60) * ticks_per_second;
  SharedStage shared{std::move(stage)};
  if (encode_stage(shared).size() > max_stage_bytes) {
    json.refuse(fmt::format("the stage is above {} bytes, even without its spaces", max_stage_bytes));
  }
  return shared;
}

std::string built_in_stage_choices() {
  std::string names;
  for (const SharedStage& stage : built_in_stages()) names += ", " + stage->name;
  return fmt::format("1 to {}{}", built_in_stages().size(), names);
}

void write_stage_crate(JsonWriter& out, const StageCrate& crate) {
  Encoder encoder{out};
  out.object([&] {
    encoder.field("second", crate.second);
    if (crate.kind != ThingKind::crate && crate.weight == 1) encoder.field("kind", crate.kind);
    if (crate.weight != 1) encoder.field("weight", crate.weight);
    write_placed_shape(out, crate.piece, box_crate);
    if (crate.dock != Columns{}) {
      out.key("dock").object([&] {
        encoder.field("col", crate.dock.first);
        encoder.field("width", crate.dock.last - crate.dock.first);
        if (crate.dock_row != 0) encoder.field("row", crate.dock_row);
      });
    }
    if (crate.crew != 1) encoder.field("crew", crate.crew);
    if (crate.hook_ticks) encoder.field("hook_ticks", crate.hook_ticks);
  });
}

std::vector<std::string> ground_rows(const Stage& stage) {
  std::vector<std::string> rows;
  rows.reserve(stage.bay.height());
  for (int row = 0; row < stage.bay.height(); ++row) rows.push_back(row_text(stage.bay.row(row)));
  for (const Cell cell : stage.water) rows[cell.row][cell.col] = '~';
  for (const Cell cell : stage.rubble) rows[cell.row][cell.col] = 'o';
  const auto has_ground = [](const std::string& row) {
    return row.find_first_not_of('.') != std::string::npos;
  };
  rows.erase(rows.begin(), std::ranges::find_if(rows, has_ground));
  return rows;
}

}  // namespace

void write_value(JsonWriter& out, const SharedStage& stage) {
  if (!stage) {
    out.null();
    return;
  }
  Encoder encoder{out};
  out.object([&] {
    encoder.field("format", stage_format);
    encoder.field("name", stage->name);
    encoder.field("title", stage->title);
    if (!stage->hint.texts.empty()) encoder.field("hint", stage->hint);
    encoder.field("width", stage->bay.width());
    encoder.field("height", stage->bay.height());
    encoder.field("gravity_ticks", stage->gravity_ticks);
    if (!stage->harbour.empty()) encoder.field("harbour", stage->harbour);
    encoder.field("crew", stage->crew);
    encoder.field("hook_ticks", stage->hook_ticks);
    encoder.field("winch_ticks", stage->winch_ticks);
    encoder.field("teamwork", stage->teamwork);
    encoder.field("time_limit_ticks", stage->time_limit_ticks);
    encoder.field("rows", ground_rows(*stage));
    write_things(out.key("things"), *stage);
    out.key("stars").list([&] {
      for (const Star star : stage->stars) {
        out.object([&] {
          encoder.field("percent", star.percent);
          encoder.field("rows", star.rows);
        });
      }
    });
    out.key("crates").list([&] {
      for (const StageCrate& crate : stage->crates) write_stage_crate(out, crate);
    });
  });
}

void read_value(const JsonValue& json, SharedStage& stage) {
  stage = {};
  if (json.is_null()) return;
  if (json.is<JsonValue::Object>()) stage = read_stage(json);
  if (json.is<std::string>()) stage = built_in_stage(json.text());
  if (json.is<std::int64_t>() || json.is<double>())
    stage = built_in_stages()[json.integer({1, std::ssize(built_in_stages())}) - 1];
  if (!stage) json.expected("null, a stage, or one of " + built_in_stage_choices());
}

SharedStage read_stage_text(std::istream& in, const std::string& name) {
  SharedStage stage;
  reading_file(name, [&] { stage = parse_stage(read_whole(in)); });
  return stage;
}

SharedStage parse_stage(const std::string& text) {
  const JsonValue json = parse_pasted(text);
  check_format(json, stage_format);
  return read_stage(json);
}

std::string encode_stage(const SharedStage& stage) {
  JsonWriter out;
  write_value(out, stage);
  return out.take_line();
}

std::string course_of(const Stage& stage) {
  Stage bare = stage;
  bare.name = bare.harbour = "";
  bare.title = bare.hint = {};
  // FNV-1a, since it must be the same on every machine.
  std::uint64_t digest = 0xCBF29CE484222325;
  for (const char c : encode_stage(SharedStage{std::move(bare)}))
    digest = (digest ^ static_cast<unsigned char>(c)) * 0x100000001B3;
  return fmt::format("#{:016x}", digest);
}

const std::vector<SharedStage>& built_in_stages() {
  static const std::vector<SharedStage> stages = [] {
    std::vector<SharedStage> read;
    for (const EmbeddedFile& file : content_in("stages")) {
      std::istringstream in{std::string{file.bytes}};
      read.push_back(read_stage_text(in, std::string{file.stem()}));
    }
    return read;
  }();
  return stages;
}

SharedStage built_in_stage(std::string_view name_or_number) {
  const std::vector<SharedStage>& stages = built_in_stages();
  if (const auto number = parse_decimal(name_or_number, {1, std::ssize(stages)}))
    return stages[static_cast<std::size_t>(*number - 1)];
  const auto found =
      std::ranges::find(stages, folded(name_or_number), [](const SharedStage& it) { return it->name; });
  return found != stages.end() ? *found : SharedStage{};
}

SharedStage read_stage_file(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!std::filesystem::exists(path, ignored)) {
    throw FileError{path.string(),
                    "there is no such file, and the built-in stages are " + built_in_stage_choices()};
  }
  std::ifstream in = open_to_read(path);
  return read_stage_text(in, path.string());
}

}  // namespace interlace
