#include "server/net/open_sockets.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <string_view>

namespace interlace {
namespace {

/// A browser opens six to load a page, so this is enough for 64 at once. With the room's 256 it is within
/// the usual limit of 1,024 descriptors.
constexpr std::size_t most_visitors = 512;
/// Counting for each newcomer would cost more than accepting it.
constexpr std::size_t newcomers_per_count = 32;
/// More than a browser opens.
constexpr std::size_t fair_share = 8;

}  // namespace

void OpenSockets::add(const std::shared_ptr<OpenSocket>& socket) {
  sockets_.push_back(socket);
  if (++newcomers_ % newcomers_per_count != 0) return;
  std::erase_if(sockets_, [](const auto& weak) { return weak.expired(); });
  if (sockets_.size() <= most_visitors) return;
  const std::vector<Visitor> all = visitors();
  for (std::size_t i = 0; i + most_visitors < all.size(); ++i) all[i].socket->dismiss("server_full");
}

bool OpenSockets::free_descriptors(Time now) {
  std::size_t freed = 0;
  for (const Visitor& visitor : visitors()) {
    // The system runs short even when nobody is waiting, so one who has only just come is spared.
    const bool gives_way = visitor.rank > fair_share || (freed == 0 && now - visitor.idle_since >= 1s);
    if (!gives_way) continue;
    visitor.socket->dismiss("server_full");
    if (++freed == newcomers_per_count) break;
  }
  return freed > 0;
}

void OpenSockets::dismiss_visitors(Reason why) {
  for (const Visitor& visitor : visitors()) visitor.socket->dismiss(why);
}

void OpenSockets::close_all() {
  for (const auto& weak : sockets_) {
    if (const auto socket = weak.lock()) socket->close();
  }
}

std::vector<OpenSockets::Visitor> OpenSockets::visitors() const {
  std::vector<Visitor> found;
  for (const auto& weak : sockets_) {
    auto socket = weak.lock();
    if (const auto since = socket ? socket->idle_since() : std::nullopt)
      found.push_back({std::move(socket), *since});
  }
  std::ranges::sort(found, std::greater{}, &Visitor::idle_since);
  std::map<std::string_view, std::size_t> held;
  for (Visitor& visitor : found) visitor.rank = ++held[visitor.socket->address()];
  std::ranges::sort(found, [](const Visitor& a, const Visitor& b) {
    return a.rank != b.rank ? a.rank > b.rank : a.idle_since < b.idle_since;
  });
  return found;
}

}  // namespace interlace
