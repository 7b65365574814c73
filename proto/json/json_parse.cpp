#include "proto/json/json_parse.hpp"

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

namespace interlace {
namespace {

using Json = nlohmann::json;

constexpr std::size_t max_depth = 16;

/// What the parser has taken of a file for one value.
struct Reading {
  TextSource* source = nullptr;
  std::size_t bytes = 0;
  int first_line = 0;  // of the value, or of the comments before it
  bool reached_end = false;
};

class SourceIterator {
 public:
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;

  explicit SourceIterator(Reading* reading) : reading_(reading) {}

  char operator*() const { return reading_->source->peek().value_or('\0'); }
  SourceIterator& operator++() {
    reading_->source->advance();
    if (++reading_->bytes > max_value_bytes) throw BadValue{"a value is above 1 MiB", reading_->first_line};
    return *this;
  }
  /// Only ever compared with the end.
  bool operator==(const SourceIterator& /*end*/) const {
    reading_->reached_end = !reading_->source->peek();
    return reading_->reached_end;
  }

 private:
  Reading* reading_;
};

/// The library's message, without its number, its position and its copy of the input.
std::string cause_of(const Json::exception& error) {
  constexpr int number_overflow = 406;
  if (error.id == number_overflow) return "bad JSON: a number is too large";
  std::string_view text = error.what();
  text = text.substr(0, text.find("; last read"));
  if (text.find("UTF-8") != std::string_view::npos) return "the text is not UTF-8";
  const auto dash = text.find(" - ");
  // From 3.11.3, an empty input has a message of another form.
  if (dash == std::string_view::npos) return "bad JSON: unexpected end of input";
  return "bad JSON: " + std::string{text.substr(dash + 3)};
}

/// Builds a JsonValue from the parser's events, which lets it stop at once at too deep a value.
class Builder final : public nlohmann::json_sax<Json> {
 public:
  /// Without a `reading`, the input is a line from the network.
  explicit Builder(const Reading* reading) : reading_(reading) {}

  JsonValue take() { return std::move(root_); }

  bool null() override { return set(nullptr); }
  bool boolean(bool value) override { return set(value); }
  bool number_integer(std::int64_t value) override { return set(value); }
  bool number_unsigned(std::uint64_t value) override {
    return std::in_range<std::int64_t>(value) ? set(static_cast<std::int64_t>(value)) : set(value);
  }
  bool number_float(double value, const std::string& /*text*/) override { return set(value); }
  bool string(std::string& value) override { return set(std::move(value)); }
  bool binary(Json::binary_t& /*value*/) override { return false; }
  bool start_array(std::size_t /*size*/) override { return open(JsonValue::List{}); }
  bool start_object(std::size_t /*size*/) override { return open(JsonValue::Object{}); }

  bool key(std::string& name) override {
    constexpr std::size_t keys_of_an_action = 5;
    if (open_.size() == 1 && root_.children.empty()) root_.children.reserve(keys_of_an_action);
    JsonValue& member = open_.back()->children.emplace_back();
    member.key = reading_ != nullptr ? folded(name) : std::move(name);
    member.line = line();
    return true;
  }

  bool end_array() override {
    open_.pop_back();
    return true;
  }

  bool end_object() override {
    if (reading_ != nullptr) refuse_repeated_keys(*open_.back());
    return end_array();
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) override {
    std::string cause = cause_of(error);
    if (reading_ != nullptr && reading_->reached_end) {
      if (root_.is<JsonValue::Object>()) throw CutShort{line()};
      // There were only comments.
      if (open_.empty() && cause.find("unexpected end of input") != std::string::npos) return false;
      if (open_.empty()) throw BadValue{cause, reading_->first_line};
    }
    // A missing brace is noticed only on a later line.
    if (!open_.empty() && root_.line != line())
      cause += ", in the value that starts on line " + std::to_string(root_.line);
    throw BadValue{cause, line()};
  }

 private:
  static void refuse_repeated_keys(const JsonValue& object) {
    std::set<std::string_view> seen;
    for (const JsonValue& member : object.children) {
      if (!seen.insert(member.key).second)
        member.refuse("the key " + in_quotes(member.key) + " is given twice");
    }
  }

  int line() const { return reading_ != nullptr ? reading_->source->line() : 0; }

  JsonValue& next_slot() {
    if (open_.empty()) {
      root_.line = line();
      return root_;
    }
    JsonValue& parent = *open_.back();
    if (parent.is<JsonValue::Object>()) return parent.children.back();
    JsonValue& item = parent.children.emplace_back();
    constexpr std::size_t longest_key = 32;  // or a long key over a long list would cost their product
    if (parent.key.size() <= longest_key) item.key = parent.key;
    item.line = line();
    item.in_list = true;
    return item;
  }

  template <class T>
  JsonValue& fill(T content) {
    JsonValue& slot = next_slot();
    slot.content = std::move(content);
    slot.from_file = reading_ != nullptr;
    return slot;
  }

  template <class T>
  bool set(T content) {
    fill(std::move(content));
    return true;
  }

  template <class T>
  bool open(T kind) {
    if (open_.size() == max_depth) throw BadValue{"a value is nested more than 16 deep", line()};
    open_.push_back(&fill(kind));
    return true;
  }

  const Reading* reading_;
  JsonValue root_;
  std::vector<JsonValue*> open_;
};

}  // namespace

JsonValue parse_line(std::string_view line) {
  // The library takes a NUL for the end of the input.
  if (line.find('\0') != std::string_view::npos) throw BadValue{"bad JSON: a NUL byte"};
  Builder builder{nullptr};
  Json::sax_parse(line.begin(), line.end(), &builder);
  return builder.take();
}

std::optional<JsonValue> parse_next(TextSource& source) {
  // These do not count towards a value's size.
  while (source.peek() == '\n' || source.peek() == ' ' || source.peek() == '\t') source.advance();
  Reading reading{&source, 0, source.next_line()};
  Builder builder{&reading};
  constexpr bool only_value = false;
  constexpr bool with_comments = true;
  if (Json::sax_parse(SourceIterator{&reading}, SourceIterator{&reading}, &builder,
                      Json::input_format_t::json, only_value, with_comments))
    return builder.take();
  source.refuse_half_character();
  if (source.torn()) throw CutShort{source.next_line()};
  return std::nullopt;
}

JsonValue parse_only(std::istream& in) {
  TextSource source{in};
  auto value = parse_next(source);
  if (!value) throw BadValue{"the file is empty", 1};
  if (const auto extra = parse_next(source))
    extra->refuse("the file must hold one value, but this is a second");
  return std::move(*value);
}

std::string indented(std::string_view json) {
  return nlohmann::ordered_json::parse(json).dump(2) + '\n';
}

}  // namespace interlace
