#include "proto/json/text_source.hpp"

#include <algorithm>
#include <utility>

#include "common/base/bad_value.hpp"
#include "common/base/text.hpp"

namespace interlace {

TextSource::TextSource(std::istream& in) : in_(in.rdbuf()) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (read_block() && block_.starts_with(byte_order_mark)) taken_ = byte_order_mark.size();
}

std::optional<char> TextSource::peek() {
  if (taken_ == valid_ && !read_block()) return std::nullopt;
  return block_[taken_] == '\r' ? '\n' : block_[taken_];
}

void TextSource::advance() {
  const char byte = block_[taken_++];
  if (std::exchange(line_ended_, byte == '\n' || byte == '\r')) ++line_;
  if (byte == '\r' && peek() && block_[taken_] == '\n') ++taken_;
}

void TextSource::refuse_half_character() const {
  if (torn() && block_.front() != '\0') refuse();
}

/// A character that the last block cut in two begins this one.
bool TextSource::read_block() {
  constexpr std::streamsize block_size = 4096;
  before_block_ += taken_;
  block_.erase(0, std::exchange(taken_, 0));
  if (!drained_) {
    std::string more(block_size, '\0');
    more.resize(static_cast<std::size_t>(in_->sgetn(more.data(), block_size)));
    drained_ = std::ssize(more) < block_size;
    block_ += more;
  }
  valid_ = std::min(valid_utf8_size(block_), block_.find('\0'));
  if (valid_ == 0) expect_torn_end();
  return valid_ > 0;
}

void TextSource::expect_torn_end() {
  const std::string_view half = std::string_view{block_}.substr(0, block_.find('\0'));
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  if (half.size() > 3 || std::ranges::any_of(half, is_ascii)) refuse();
  if (block_.find_first_not_of('\0', half.size()) != std::string::npos) refuse();
  constexpr int most_zeros = 1 << 26;
  for (int zeros = 0; !drained_; ++zeros) {
    const int byte = in_->sbumpc();
    drained_ = byte == std::char_traits<char>::eof();
    if (!drained_ && (byte != 0 || zeros == most_zeros)) refuse();
  }
}

void TextSource::refuse() const {
  throw BadValue{"the text is not UTF-8; save the file as UTF-8", next_line()};
}

}  // namespace interlace
