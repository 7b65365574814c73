#pragma once

// Asio is slow to compile, so only the files that talk to it include this.

// Otherwise a call that fills in an error code returns it too, which reads as an error left unchecked.
#define BOOST_ASIO_NO_DEPRECATED

// clang-format off: Asio 1.74 uses std::exchange without including <utility>.
#include <utility>

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/udp.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
// clang-format on

namespace interlace {

namespace asio = boost::asio;
using asio::ip::tcp;
using asio::ip::udp;
using ErrorCode = boost::system::error_code;

/// An IPv4 client of a dual-stack socket has an IPv6 address that wraps its own.
inline asio::ip::address unwrapped(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address;
  return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

}  // namespace interlace
