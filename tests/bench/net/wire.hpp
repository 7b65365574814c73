#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string_view>

#include "server/net/asio.hpp"

namespace interlace::bench {

/// A connection of the load generator, which carries lines either bare or as a browser does.
class Wire {
 public:
  using Reader = std::function<void(std::string_view)>;

  Wire() = default;
  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;
  virtual ~Wire() = default;

  virtual void write(std::string_view line) = 0;
  /// As they came over TCP, so framed and compressed.
  virtual std::int64_t bytes_read() = 0;
};

// Both connect to 127.0.0.1, and throw from the loop if the connection ends.
std::unique_ptr<Wire> plain_wire(asio::io_context& io, std::uint16_t port, Wire::Reader reader);
std::unique_ptr<Wire> web_wire(asio::io_context& io, std::uint16_t port, Wire::Reader reader);

}  // namespace interlace::bench
