#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace interlace {

/// The machine that a request's Host names, without its port.
class HostName {
 public:
  /// Nothing unless the text is HOST or HOST:PORT, as a browser writes them.
  static std::optional<HostName> parse(std::string_view authority);

  /// In lower case, and with no dot at the end. An IPv6 address has its brackets.
  const std::string& text() const { return text_; }
  bool is_address() const;
  /// It means the asker's own machine, wherever it is used.
  bool is_loopback() const;
  /// Nobody on the internet can point it at a machine of their choice.
  bool is_beyond_public_dns() const;

  bool operator==(const HostName&) const = default;

 private:
  std::string text_;
};

}  // namespace interlace
