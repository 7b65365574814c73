#include "proto/wire/line_splitter.hpp"

namespace interlace {

void LineSplitter::feed(std::string_view bytes) {
  if (overflowed_) return;
  buffer_.erase(0, start_);
  searched_ -= start_;
  start_ = 0;
  buffer_ += bytes;
}

std::optional<std::string_view> LineSplitter::next() {
  while (!overflowed_) {
    const std::size_t end = buffer_.find('\n', searched_);
    searched_ = end == std::string::npos ? buffer_.size() : end;
    std::string_view line = std::string_view{buffer_}.substr(start_, searched_ - start_);
    if (line.ends_with('\r')) line.remove_suffix(1);
    overflowed_ = line.size() > longest_;
    if (overflowed_ || end == std::string::npos) break;
    start_ = ++searched_;
    if (line.find_first_not_of(" \t\r") != std::string_view::npos) return line;
  }
  return std::nullopt;
}

}  // namespace interlace
