#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace interlace {

/// Input that is refused. The message is safe to print, and names the cause.
class BadValue : public std::runtime_error {
 public:
  explicit BadValue(const std::string& cause, int line = 0);
  int line() const { return line_; }

 private:
  int line_;
};

/// Text from outside, made fit to stand in a message: printable, short and in quotes.
std::string in_quotes(std::string_view text);

}  // namespace interlace
