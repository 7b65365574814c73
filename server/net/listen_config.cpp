#include "server/net/listen_config.hpp"

#include <boost/asio/ip/address.hpp>

namespace interlace {

bool is_bind_address(const std::string& text) {
  boost::system::error_code error;
  boost::asio::ip::make_address(text, error);
  return !error || text == "localhost";
}

}  // namespace interlace
