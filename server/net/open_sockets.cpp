#include "server/net/open_sockets.hpp"

#include <algorithm>
#include <map>
#include <string_view>

namespace interlace {
namespace {

/// A browser opens six to load a page, so this is enough for 64 at once.
constexpr std::size_t most_visitors = 512;
/// Those, the room's 256 and some that are being told to go, within the usual limit of 1,024 descriptors.
constexpr std::size_t most_sockets = 900;

}  // namespace

void OpenSockets::add(const std::shared_ptr<OpenSocket>& socket) {
  std::erase_if(sockets_, [](const auto& weak) { return weak.expired(); });
  sockets_.push_back(socket);
  if (sockets_.size() > most_visitors && visitors().size() > most_visitors) shed_visitor(Time::max());
}

bool OpenSockets::full() {
  std::erase_if(sockets_, [](const auto& weak) { return weak.expired(); });
  return sockets_.size() >= most_sockets;
}

void OpenSockets::shed_visitor(Time idle_since) {
  auto idle = visitors();
  std::erase_if(idle, [&](const auto& it) { return *it->idle_since() > idle_since; });
  std::map<std::string_view, int> held;
  for (const auto& visitor : idle) ++held[visitor->address()];
  const auto first = std::ranges::min_element(
      idle, {}, [&](const auto& it) { return std::pair{-held[it->address()], *it->idle_since()}; });
  if (first != idle.end()) (*first)->dismiss("server_full");
}

void OpenSockets::dismiss_visitors(Reason why) {
  for (const auto& visitor : visitors()) visitor->dismiss(why);
}

void OpenSockets::close_all() {
  for (const auto& weak : sockets_) {
    if (const auto socket = weak.lock()) socket->close();
  }
}

std::vector<std::shared_ptr<OpenSocket>> OpenSockets::visitors() const {
  std::vector<std::shared_ptr<OpenSocket>> found;
  for (const auto& weak : sockets_) {
    if (auto socket = weak.lock(); socket && socket->idle_since()) found.push_back(std::move(socket));
  }
  return found;
}

}  // namespace interlace
