#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "common/base/time.hpp"

namespace interlace {

/// Makes a WebSocket's messages of lines. Beast would compress every one, which is most of a small table's
/// cost and saves it little, so here only long lines and a busy board's news are.
class FrameWriter {
 public:
  /// `extensions` is what the handshake's answer says of them.
  explicit FrameWriter(std::string_view extensions = {});
  FrameWriter(FrameWriter&& other) noexcept;
  FrameWriter& operator=(FrameWriter&& other) noexcept;
  ~FrameWriter();

  /// Each is one frame, since Safari 15 mishandles compressed fragments. Someone waits for an answer.
  void append_message(std::string& out, std::string_view line, bool is_answer, Time now);
  static void append_normal_close(std::string& out);

 private:
  struct Compressor;

  bool is_busy_after(std::size_t bytes, Time now);
  std::string compressed(std::string_view line);

  int window_bits_ = 0;  // 0 if nothing may be compressed
  bool keeps_context_ = true;
  std::unique_ptr<Compressor> compressor_;  // only while it is busy
  Time second_ends_;
  std::size_t bytes_in_second_ = 0;
  std::size_t bytes_in_last_second_ = 0;
};

}  // namespace interlace
