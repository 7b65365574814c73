#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace interlace {

/// Writes JSON straight into a string. The server writes thousands of lines a second, and building a tree
/// for each would be most of its work.
class JsonWriter {
 public:
  JsonWriter() { out_.reserve(256); }

  JsonWriter& key(std::string_view name);
  void null() { literal("null"); }
  void boolean(bool value) { literal(value ? "true" : "false"); }
  void number(std::int64_t value);
  /// Bytes that are not UTF-8 become U+FFFD.
  void text(std::string_view value);
  /// Text that is JSON already.
  void literal(std::string_view json);

  template <class Body>
  void object(const Body& body) {
    nest('{', body, '}');
  }
  template <class Body>
  void list(const Body& body) {
    nest('[', body, ']');
  }

  /// What was written, and a newline.
  std::string take_line() {
    out_ += '\n';
    return std::move(out_);
  }

 private:
  template <class Body>
  void nest(char open, const Body& body, char close) {
    literal({&open, 1});
    follows_value_ = false;
    body();
    out_ += close;
    follows_value_ = true;
  }

  std::string out_;
  bool follows_value_ = false;
};

}  // namespace interlace
