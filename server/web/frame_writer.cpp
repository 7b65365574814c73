#include "server/web/frame_writer.hpp"

#include <algorithm>
#include <boost/beast/zlib/deflate_stream.hpp>
#include <cstdint>
#include <utility>

#include "common/base/range.hpp"
#include "common/base/split.hpp"
#include "server/hub/json_connection.hpp"

namespace interlace {
namespace {

/// Twice what a table of eight gets.
constexpr std::size_t busy_bytes_per_second = 12'000;

// The first byte of a frame.
constexpr std::uint8_t final_text = 0x81;
constexpr std::uint8_t final_compressed_text = 0xC1;
constexpr std::uint8_t final_close = 0x88;

void append_big_endian(std::string& out, std::uint64_t number, unsigned bytes) {
  while (bytes-- > 0) out += static_cast<char>(number >> (8 * bytes));
}

void append_frame(std::string& out, std::uint8_t kind, std::string_view payload) {
  constexpr std::uint8_t two_bytes_follow = 126;
  constexpr std::uint8_t eight_bytes_follow = 127;
  out += static_cast<char>(kind);
  if (payload.size() < two_bytes_follow) {
    append_big_endian(out, payload.size(), 1);
  } else {
    const bool is_short = payload.size() <= UINT16_MAX;
    out += static_cast<char>(is_short ? two_bytes_follow : eight_bytes_follow);
    append_big_endian(out, payload.size(), is_short ? 2 : 8);
  }
  out += payload;
}

}  // namespace

struct FrameWriter::Compressor {
  boost::beast::zlib::deflate_stream stream;
};

FrameWriter::FrameWriter(std::string_view extensions) {
  constexpr std::string_view bits_key = "server_max_window_bits=";
  constexpr int most_bits = 15;
  for (const std::string_view word : split_at_any(extensions, "; ")) {
    if (word == "permessage-deflate") window_bits_ = most_bits;
    if (word == "server_no_context_takeover") keeps_context_ = false;
    if (word.starts_with(bits_key))
      window_bits_ =
          static_cast<int>(parse_decimal(word.substr(bits_key.size()), {9, most_bits}).value_or(0));
  }
}

FrameWriter::FrameWriter(FrameWriter&& other) noexcept = default;
FrameWriter& FrameWriter::operator=(FrameWriter&& other) noexcept = default;
FrameWriter::~FrameWriter() = default;

void FrameWriter::append_message(std::string& out, std::string_view line, bool is_answer, Time now) {
  const bool is_busy = is_busy_after(std::min(line.size(), usual_line_bytes), now);
  if (window_bits_ > 0 && (line.size() > usual_line_bytes || (is_busy && !is_answer))) {
    append_frame(out, final_compressed_text, compressed(line));
  } else {
    append_frame(out, final_text, line);
  }
  // A sender may always forget what it has sent.
  if (!is_busy || !keeps_context_) compressor_.reset();
}

void FrameWriter::append_normal_close(std::string& out) {
  append_frame(out, final_close, "\x03\xE8");  // the code 1000
}

bool FrameWriter::is_busy_after(std::size_t bytes, Time now) {
  if (now >= second_ends_) {
    bytes_in_last_second_ = std::exchange(bytes_in_second_, 0);
    second_ends_ = now + 1s;
  }
  bytes_in_second_ += bytes;
  return std::max(bytes_in_second_, bytes_in_last_second_) > busy_bytes_per_second;
}

std::string FrameWriter::compressed(std::string_view line) {
  namespace zlib = boost::beast::zlib;
  if (!compressor_) {
    compressor_ = std::make_unique<Compressor>();
    // The quickest level saves next to no time, and sends a tenth more.
    constexpr int level = 4;
    constexpr int memory_level = 4;
    compressor_->stream.reset(level, window_bits_, memory_level, zlib::Strategy::normal);
  }
  // A flush ends in a mark of four bytes, which RFC 7692 leaves out.
  constexpr std::size_t mark_bytes = 4;
  std::string deflated(zlib::deflate_upper_bound(line.size()) + 2 * mark_bytes, '\0');
  zlib::z_params place;
  place.next_in = line.data();
  place.avail_in = line.size();
  place.next_out = deflated.data();
  place.avail_out = deflated.size();
  boost::beast::error_code none;
  compressor_->stream.write(place, zlib::Flush::sync, none);
  deflated.resize(deflated.size() - place.avail_out - mark_bytes);
  return deflated;
}

}  // namespace interlace
