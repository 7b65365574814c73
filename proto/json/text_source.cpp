#include "proto/json/text_source.hpp"

#include <utility>

#include "common/base/text.hpp"
#include "proto/json/json_value.hpp"

namespace interlace {
namespace {

constexpr int end_of_stream = std::char_traits<char>::eof();
constexpr char32_t byte_order_mark = 0xFEFF;
constexpr const char* not_utf8 = "the text is not UTF-8; save the file as UTF-8";

}  // namespace

TextSource::TextSource(std::istream& in) : in_(in.rdbuf()) {
  const int first = in_->sgetc();
  if (first == 0xFF) encoding_ = Encoding::utf16_little;
  if (first == 0xFE) encoding_ = Encoding::utf16_big;
  if (encoding_ != Encoding::utf8 && next_unit() != byte_order_mark) refuse(not_utf8);
}

std::optional<char> TextSource::peek() {
  while (taken_ == character_.size()) {
    const auto next = next_character();
    if (!next) return std::nullopt;
    const bool skipped = (std::exchange(at_start_, false) && *next == byte_order_mark) ||
                         (std::exchange(after_return_, *next == '\r') && *next == '\n');
    if (skipped) continue;
    const char32_t character = *next == '\r' ? U'\n' : *next;
    character_ = to_utf8({&character, 1});
    taken_ = 0;
  }
  return character_[taken_];
}

void TextSource::advance() {
  if (std::exchange(line_ended_, character_[taken_++] == '\n')) ++line_;
}

void TextSource::refuse_half_character() const {
  if (half_character_) refuse(not_utf8);
}

std::optional<char32_t> TextSource::next_character() {
  const auto character = encoding_ == Encoding::utf8 ? next_utf8() : next_utf16();
  if (character != U'\0') return character;
  expect_only_zeros();
  return std::nullopt;
}

std::optional<char32_t> TextSource::next_utf8() {
  const int first = in_->sbumpc();
  if (first == end_of_stream) return std::nullopt;
  if (first < 0x80) return static_cast<char32_t>(first);
  std::string bytes{static_cast<char>(first)};
  while (std::ssize(bytes) < utf8_length(bytes[0])) {
    const int next = in_->sbumpc();
    half_character_ = next == end_of_stream || next == 0;
    if (half_character_) return U'\0';
    if (next < 0x80) refuse(not_utf8);
    bytes += static_cast<char>(next);
  }
  const auto character = decode_character(bytes);
  if (!character) refuse(not_utf8);
  return character;
}

std::optional<char32_t> TextSource::next_utf16() {
  const auto high = next_unit();
  if (!high || *high < 0xD800 || *high > 0xDFFF) return high;
  const char32_t low = next_unit().value_or(0);
  if (low == 0) return U'\0';
  if (*high > 0xDBFF || low < 0xDC00 || low > 0xDFFF) refuse("the text is not valid UTF-16");
  return 0x10000 + ((*high - 0xD800) << 10U) + (low - 0xDC00);
}

std::optional<char32_t> TextSource::next_unit() {
  const int first = in_->sbumpc();
  if (first == end_of_stream) return std::nullopt;
  const int second = in_->sbumpc();
  if (second == end_of_stream) return U'\0';
  return static_cast<char32_t>(encoding_ == Encoding::utf16_big ? first * 256 + second
                                                                : second * 256 + first);
}

void TextSource::expect_only_zeros() {
  for (int byte = in_->sbumpc(); byte != end_of_stream; byte = in_->sbumpc()) {
    if (byte != 0) refuse("the text holds a NUL byte, so it is not UTF-8 text; save the file as UTF-8");
  }
  torn_ = true;
}

void TextSource::refuse(const char* cause) const {
  throw BadValue{cause, next_line()};
}

}  // namespace interlace
