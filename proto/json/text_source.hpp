#pragma once

#include <istream>
#include <optional>
#include <string>

namespace interlace {

/// A stream of UTF-8, without its byte order mark and with `\n` for any line end. Throws BadValue on reaching
/// what is not such text.
class TextSource {
 public:
  explicit TextSource(std::istream& in);

  /// The next byte, or nothing at the end.
  std::optional<char> peek();
  void advance();
  std::size_t bytes_taken() const { return before_block_ + taken_; }
  /// The line of the last byte taken.
  int line() const { return line_; }
  /// The line of the next byte.
  int next_line() const { return line_ + (line_ended_ ? 1 : 0); }
  /// Once it has ended: whether inside a character, or in the zeros that a power cut can leave.
  bool torn() const { return !block_.empty(); }
  /// For an end at which no value was cut short, so that a part of a character has no excuse.
  void refuse_half_character() const;

 private:
  bool read_block();
  void expect_torn_end();
  [[noreturn]] void refuse() const;

  std::streambuf* in_;
  std::string block_;
  std::size_t before_block_ = 0;
  std::size_t taken_ = 0;  // of the block
  std::size_t valid_ = 0;
  int line_ = 1;
  bool line_ended_ = false;
  bool drained_ = false;
};

}  // namespace interlace
