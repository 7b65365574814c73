#include "server/net/listen_config.hpp"

#include "server/net/asio.hpp"

namespace interlace {

bool is_bind_address(const std::string& text) {
  ErrorCode error;
  asio::ip::make_address(text, error);
  return !error || text == "localhost";
}

}  // namespace interlace
