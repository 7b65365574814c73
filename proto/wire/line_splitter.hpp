#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace interlace {

/// Turns bytes, as they arrive, into lines. Blank lines are skipped.
class LineSplitter {
 public:
  explicit LineSplitter(std::size_t longest) : longest_(longest) {}

  void feed(std::string_view bytes);
  /// The next whole line without its end, good until the next `feed`.
  std::optional<std::string_view> next();
  /// Whether `next` has met a line over the limit, ended or not. It gives no more after that.
  bool overflowed() const { return overflowed_; }

 private:
  std::size_t longest_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t searched_ = 0;
  bool overflowed_ = false;
};

}  // namespace interlace
