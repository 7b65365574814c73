#include "proto/files/stage_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <sstream>

#include "common/content/content.hpp"
#include "proto/files/translations_codec.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/rows.hpp"

namespace interlace {
namespace {

constexpr int stage_format = 1;
constexpr int max_stage_name_length = 32;
constexpr Range bay_width_range{10, 80};
constexpr Range stage_crate_count{1, 100};
/// A stage is in every snapshot, and in the `configure` that chooses it.
constexpr std::size_t max_stage_bytes = 12'000;

void allow_only(const JsonValue& object, std::string_view what,
                std::initializer_list<std::string_view> keys) {
  for (const JsonValue& member : object.members()) {
    if (std::ranges::find(keys, member.key) != keys.end()) continue;
    std::string known;
    for (const std::string_view key : keys) (known += known.empty() ? "" : ", ") += key;
    member.refuse(fmt::format("unknown key {}; {} has {}", in_quotes(member.key), what, known));
  }
}

int integer_or(const JsonValue& object, std::string_view key, Range range, int otherwise) {
  const JsonValue* found = object.find(key);
  return found != nullptr ? found->integer(range) : otherwise;
}

Board read_bay(const JsonValue& json) {
  Board bay{integer_or(json, "width", bay_width_range, 20), integer_or(json, "height", height_range, 30)};
  const JsonValue* rows = json.find("rows");
  if (rows == nullptr) return bay;
  // Rock at the top would keep a seat out for ever.
  for (const JsonValue& row : rows->items({0, bay.height() - box_size})) {
    if (row.text().find_first_not_of(".#") != std::string::npos) row.expected(R"(made of "." and "#")");
  }
  paint_bottom_rows(bay, *rows);
  return bay;
}

bool could_lie_in(Piece crate, Columns dock) {
  for (crate.rotation = 0; crate.rotation < rotation_count; ++crate.rotation) {
    const Columns covered = columns_of(crate, crate_shapes());
    if (covered.last - covered.first <= dock.last - dock.first) return true;
  }
  return false;
}

StageCrate read_stage_crate(const JsonValue& json, const Board& bay) {
  allow_only(json, "a crate", {"second", "shape", "col", "row", "rotation", "dock", "crew"});
  const JsonValue* shape = json.find("shape");
  const Cell corner{integer_or(json, "row", {0, bay.height() - 1}, 0),
                    json.at("col").integer({0, bay.width() - 1})};
  const StageCrate crate{
      json.at("second").integer({0, 3600}),
      crate_at(shape != nullptr ? Decoder{&crate_shapes()}.read<ShapeId>(*shape, a_shape) : box_crate, corner,
               integer_or(json, "rotation", {0, rotation_count - 1}, 0)),
      Decoder{}.read<Columns>(json.at("dock")), integer_or(json, "crew", {1, seats_per_bay}, 1)};
  if (!std::ranges::all_of(cells_of(crate.piece, crate_shapes()),
                           [&](Cell cell) { return bay.is_free(cell); })) {
    json.refuse("the crate does not fit: a cell is rock or outside the bay");
  }
  if (crate.dock.last > bay.width()) json.at("dock").refuse("the dock reaches outside the bay");
  if (!could_lie_in(crate.piece, crate.dock)) json.at("dock").refuse("the dock is too narrow for its crate");
  return crate;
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
      {"format", "name", "title", "hint", "width", "height", "gravity_ticks", "rows", "stars", "crates"});
  Stage stage{.bay = read_bay(json), .stars = read_stars(json.find("stars"))};
  if (const JsonValue* name = json.find("name")) stage.name = clean_name(name->text(), max_stage_name_length);
  stage.title = read_translations(json.at("title"), max_title_length);
  if (const JsonValue* hint = json.find("hint")) stage.hint = read_translations(*hint, max_hint_length);
  stage.gravity_ticks = integer_or(json, "gravity_ticks", gravity_ticks_range, stage.gravity_ticks);
  for (const JsonValue& item : json.at("crates").items(stage_crate_count)) {
    stage.crates.push_back(read_stage_crate(item, stage.bay));
  }
  if (std::ranges::find(stage.crates, 1, &StageCrate::crew) == stage.crates.end()) {
    json.at("crates").refuse("at least one crate must fall for a crew of 1");
  }
  std::ranges::stable_sort(stage.crates, {}, &StageCrate::second);
  SharedStage shared{std::move(stage)};
  JsonWriter out;
  write_value(out, shared);
  if (out.take_line().size() > max_stage_bytes) {
    json.refuse(fmt::format("the stage is above {} bytes, even without its spaces", max_stage_bytes));
  }
  return shared;
}

SharedStage read_stage_text(std::istream& in, const std::string& name) {
  SharedStage stage;
  read_json(in, name, [&](const JsonValue& json) {
    check_format(json, stage_format);
    stage = read_stage(json);
  });
  return stage;
}

std::string built_in_stage_choices() {
  std::string names;
  for (const SharedStage& stage : built_in_stages()) names += ", " + stage->name;
  return fmt::format("1 to {}{}", built_in_stages().size(), names);
}

void write_stage_crate(JsonWriter& out, const StageCrate& crate) {
  Encoder encoder{out, &crate_shapes()};
  const Cell corner = corner_of_crate(crate.piece);
  out.object([&] {
    encoder.field("second", crate.second);
    if (crate.piece.shape != box_crate) encoder.field("shape", crate.piece.shape, a_shape);
    encoder.field("col", corner.col);
    if (corner.row != 0) encoder.field("row", corner.row);
    if (crate.piece.rotation != 0) encoder.field("rotation", crate.piece.rotation);
    encoder.field("dock", crate.dock);
    if (crate.crew != 1) encoder.field("crew", crate.crew);
  });
}

std::vector<std::string> rock_rows(const Board& bay) {
  std::vector<std::string> rows;
  for (int row = 0; row < bay.height(); ++row) {
    std::string text = row_text(bay.row(row));
    if (!rows.empty() || text.find('#') != std::string::npos) rows.push_back(std::move(text));
  }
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
    encoder.field("rows", rock_rows(stage->bay));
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
