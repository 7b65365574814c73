#include "proto/json/display_fields.hpp"

#include "common/base/overloaded.hpp"
#include "common/base/text.hpp"
#include "proto/json/game_fields.hpp"

namespace interlace {
namespace {

constexpr int longest_shown_text = 200;
constexpr Range argument_count{0, 8};
constexpr Spec maybe_ticks{{1, max_ticks}, false};
constexpr Spec maybe_percent{{0, 100}, false};
constexpr Spec maybe_team{team_range, false};

void list_fields(Of<GameBrief> /*tag*/, const auto& field) {
  field("key", &GameBrief::key);
  field("custom", &GameBrief::custom);
  field("name", &GameBrief::name);
  field("about", &GameBrief::about);
  field("goal", &GameBrief::goal);
  field("teams", &GameBrief::teams);
  field("rivals", &GameBrief::rivals);
  field("stages", &GameBrief::stages);
  field("ranked_by", &GameBrief::ranked_by);
  field("classic", &GameBrief::classic);
  field("demos", &GameBrief::demos, may_omit);
}

void list_fields(Of<Figure> /*tag*/, const auto& field) {
  field("label", &Figure::label);
  field("format", &Figure::format);
  field("value", &Figure::value, a_total);
  field("of", &Figure::of, Spec{a_count.range, false});
  field("urgent", &Figure::urgent, maybe_ticks);
  field("icon", &Figure::icon, may_omit);
  field("tone", &Figure::tone, may_omit);
  field("team", &Figure::team, maybe_team);
  field("leads", &Figure::leads, may_omit);
  field("aside", &Figure::aside, may_omit);
  field("filled", &Figure::filled, maybe_percent);
  field("marks", &Figure::marks, maybe_percent);
  field("stars", &Figure::stars, Spec{{0, max_stars}, false});
}

void list_fields(Of<Outcome> /*tag*/, const auto& field) {
  field("headline", &Outcome::headline);
  field("figure", &Outcome::figure, may_omit);
  field("stars", &Outcome::stars, Spec{{0, max_stars}, false});
  field("details", &Outcome::details);
  field("festive", &Outcome::festive);
  field("winners", &Outcome::winners);
  field("team", &Outcome::team, maybe_team);
  field("score", &Outcome::score, a_total);
  field("scorers", &Outcome::scorers);
}

/// All but its place.
void list_fields(Of<Moment> /*tag*/, const auto& field) {
  field("kind", &Moment::kind);
  field("count", &Moment::count, a_total);
  field("seat", &Moment::seat, Spec{seat_range, false});
  field("other", &Moment::other, Spec{seat_range, false});
  field("team", &Moment::team, maybe_team);
}

template <class T>
void write_listed(JsonWriter& out, const T& value) {
  const T blank{};
  list_fields(Of<T>{}, [&](std::string_view name, auto member, Spec spec = {}) {
    if (spec.required || value.*member != blank.*member) Encoder{out}.field(name, value.*member, spec);
  });
}

template <class T>
T read_listed(const JsonValue& json) {
  T value;
  list_fields(Of<T>{}, [&](std::string_view name, auto member, Spec spec = {}) {
    const JsonValue* found = spec.required ? &json.at(name) : json.find(name);
    if (found != nullptr) Decoder{}.read(*found, value.*member, spec);
  });
  return value;
}

template <class T>
void write_listed_or_null(JsonWriter& out, const Shared<T>& value) {
  value ? out.object([&] { write_listed(out, *value); }) : out.null();
}

std::string shown_text(const JsonValue* json) {
  return json != nullptr ? printable(json->text(), longest_shown_text) : "";
}

TextArgument read_text_argument(const JsonValue& json) {
  if (json.is<std::string>()) return shown_text(&json);
  if (!json.is<JsonValue::Object>()) return json.whole(a_total.range);
  return InnerText{shown_text(&json.at("text")), shown_text(json.find("context"))};
}

}  // namespace

void write_value(JsonWriter& out, const Text& text) {
  Encoder encoder{out};
  out.object([&] {
    encoder.field("text", text.english);
    if (!text.plural.empty()) encoder.field("plural", text.plural);
    if (!text.context.empty()) encoder.field("context", text.context);
    if (text.arguments.empty()) return;
    const Overloaded write{
        [&](const InnerText& inner) { encoder.write(Text::as(inner.context, inner.english)); },
        [&](const auto& plain) { encoder.write(plain); }};
    out.key("args").list([&] {
      for (const TextArgument& argument : text.arguments) std::visit(write, argument);
    });
  });
}

void read_value(const JsonValue& json, Text& text) {
  text = {shown_text(&json.at("text")), shown_text(json.find("plural")), shown_text(json.find("context"))};
  const JsonValue* arguments = json.find("args");
  if (arguments == nullptr) return;
  for (const JsonValue& item : arguments->items(argument_count))
    text.arguments.push_back(read_text_argument(item));
}

void write_value(JsonWriter& out, const Shared<GameBrief>& game) {
  write_listed_or_null(out, game);
}

void read_value(const JsonValue& json, Shared<GameBrief>& game) {
  game = json.is_null() ? Shared<GameBrief>{} : Shared{read_listed<GameBrief>(json)};
}

void write_value(JsonWriter& out, const Figure& figure) {
  out.object([&] { write_listed(out, figure); });
}

void read_value(const JsonValue& json, Figure& figure) {
  figure = read_listed<Figure>(json);
  if (std::ssize(figure.marks) > max_stars) json.refuse("a figure has too many stars");
}

void write_value(JsonWriter& out, const Shared<Outcome>& outcome) {
  write_listed_or_null(out, outcome);
}

void read_value(const JsonValue& json, Shared<Outcome>& outcome) {
  outcome.reset();
  if (json.is_null()) return;
  auto read = read_listed<Outcome>(json);
  read.figure = printable(read.figure, longest_shown_text);
  outcome = Shared{std::move(read)};
}

void write_value(JsonWriter& out, const Moment& moment) {
  out.object([&] {
    write_listed(out, moment);
    out.key("row").number(moment.at.row);
    out.key("col").number(moment.at.col);
  });
}

void read_value(const JsonValue& json, Moment& moment) {
  moment = read_listed<Moment>(json);
  moment.at = {json.at("row").integer(row_range), json.at("col").integer(column_range)};
}

}  // namespace interlace
