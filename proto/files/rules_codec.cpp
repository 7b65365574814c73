#include "proto/files/rules_codec.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/base/spelling.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/json/fields.hpp"
#include "proto/json/json_file.hpp"
#include "proto/migrations/stored_rules.hpp"

namespace interlace {
namespace {

Drawing read_drawing(const JsonValue& rows) {
  Drawing drawing;
  std::ranges::transform(rows.items({box_size, box_size}), drawing.begin(), [](const JsonValue& row) {
    if (row.text().size() != box_size || row.text().find_first_not_of("#.") != std::string::npos) {
      row.expected(R"(five characters, each "#" or ".")");
    }
    return row.text();
  });
  return drawing;
}

Shape read_shape(const JsonValue& json) {
  for (const JsonValue& member : json.members()) {
    if (member.key != "name" && member.key != "rows") {
      member.refuse("unknown key " + in_quotes(member.key) + R"(; a shape has "name" and "rows")");
    }
  }
  const JsonValue& name = json.at("name");
  if (name.text().empty() || length_of(name.text()) > max_name_length) name.expected("1 to 16 characters");
  Shape shape = shape_from(name.text(), read_drawing(json.at("rows")));
  if (shape.rotations[0].empty())
    json.refuse("the shape " + in_quotes(shape.name) + " needs at least one cell");
  return shape;
}

ShapeSet read_shapes(const JsonValue& json) {
  if (json.is<std::string>()) return ShapeSet{json.keyword<BuiltInSet>()};
  if (!json.is<JsonValue::List>()) json.expected("original, large, tetromino or a list of shapes");
  std::vector<Shape> shapes;
  for (const JsonValue& item : json.items({1, max_shapes})) {
    Shape shape = read_shape(item);
    if (std::ranges::find(shapes, shape.name, &Shape::name) != shapes.end()) {
      item.refuse("the shape name " + in_quotes(shape.name) + " is given twice");
    }
    shapes.push_back(std::move(shape));
  }
  return ShapeSet{std::move(shapes)};
}

void read_into(const JsonValue& json, ShapeSet& shapes) {
  try {
    shapes = read_shapes(json);
  } catch (const BadValue& fault) {
    throw BadValue{fmt::format("in the setting pieces, {}", fault.what()), fault.line()};
  }
}

template <class T>
void read_into(const JsonValue& json, T& setting, Range range = {}) {
  Decoder{}.read(json, setting, {range});
}

void write_setting(JsonWriter& out, const ShapeSet& shapes) {
  Encoder encoder{out};
  if (shapes.built_in()) {
    encoder.write(shapes.built_in());
    return;
  }
  out.list([&] {
    for (const Shape& shape : shapes) {
      out.object([&] {
        encoder.field("name", shape.name);
        encoder.field("rows", drawing_of(shape));
      });
    }
  });
}

template <class T>
void write_setting(JsonWriter& out, const T& setting) {
  Encoder{out}.write(setting);
}

}  // namespace

void write_value(JsonWriter& out, const RulesChange& change) {
  out.object([&] {
    if (change.preset) Encoder{out}.field("preset", change.preset);
    for_each_setting([&](std::string_view name, auto member, auto... /*range*/) {
      if (change.named.contains(name)) write_setting(out.key(name), change.values.*member);
    });
  });
}

void write_value(JsonWriter& out, const Rules& rules) {
  write_value(out, change_to(rules));
}

std::vector<std::string_view> setting_keys() {
  std::vector<std::string_view> keys{"preset"};
  for_each_setting([&](std::string_view name, auto... /*rest*/) { keys.push_back(name); });
  return keys;
}

void read_setting(const JsonValue& member, RulesChange& change) {
  bool known = member.key == "preset";
  if (known) change.preset = member.keyword<Preset>();
  for_each_setting([&](std::string_view name, auto setting, auto... range) {
    if (name != member.key) return;
    read_into(member, change.values.*setting, range...);
    change.named.insert(name);
    known = true;
  });
  if (!known) {
    member.refuse(fmt::format("unknown setting {}; did you mean \"{}\"?", in_quotes(member.key),
                              nearest_key(member.key, setting_keys())));
  }
}

void read_value(const JsonValue& json, RulesChange& change) {
  for (const JsonValue& member : json.members()) read_setting(member, change);
}

void read_value(const JsonValue& json, Rules& rules) {
  rules = read_stored_rules(json);
}

RulesChange read_rules_file(const std::filesystem::path& path) {
  RulesChange change;
  read_json(path, [&](const JsonValue& json) { read_value(json, change); });
  return change;
}

}  // namespace interlace
