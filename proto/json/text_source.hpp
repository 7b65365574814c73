#pragma once

#include <cstdint>
#include <istream>
#include <optional>
#include <string>

namespace interlace {

/// A stream as editors save it, given out as UTF-8 with `\n` line ends. Throws BadValue at what is not text.
class TextSource {
 public:
  explicit TextSource(std::istream& in);

  /// The next byte, or nothing at the end.
  std::optional<char> peek();
  void advance();
  /// The line of the last byte taken.
  int line() const { return line_; }
  /// The line of the next byte.
  int next_line() const { return line_ + (line_ended_ ? 1 : 0); }
  /// Whether the stream ended inside a character, or in the zeros that a power cut can leave.
  bool torn() const { return torn_; }
  /// For an end at which no value was cut short, so that the start of a UTF-8 character has no excuse.
  void refuse_half_character() const;

 private:
  enum class Encoding : std::uint8_t { utf8, utf16_little, utf16_big };

  std::optional<char32_t> next_character();
  std::optional<char32_t> next_utf8();
  std::optional<char32_t> next_utf16();
  std::optional<char32_t> next_unit();
  void expect_only_zeros();
  [[noreturn]] void refuse(const char* cause) const;

  std::streambuf* in_;
  Encoding encoding_ = Encoding::utf8;
  std::string character_;
  std::size_t taken_ = 0;
  int line_ = 1;
  bool line_ended_ = false;
  bool after_return_ = false;
  bool at_start_ = true;
  bool torn_ = false;
  bool half_character_ = false;
};

}  // namespace interlace
