#include "server/room/people/origin.hpp"

#include <fmt/format.h>

#include <cstdint>
#include <utility>

namespace interlace {
namespace {

/// FNV-1a of 32 bits and then of 64, since it is stored and std::hash may change.
std::string digest_of(const std::optional<std::string>& secret) {
  if (!secret) return {};
  std::uint32_t narrow = 2166136261U;
  std::uint64_t wide = 14695981039346656037U;
  for (const char c : *secret) {
    narrow = (narrow ^ static_cast<unsigned char>(c)) * 16777619U;
    wide = (wide ^ static_cast<unsigned char>(c)) * 1099511628211U;
  }
  return fmt::format("{:08x}{:016x}", narrow, wide);
}

}  // namespace

bool Origin::shares_device_with(const Origin& other) const {
  return has_id(other.id) || (!device.empty() && device == other.device);
}

bool Origin::may_be(const Origin& other) const {
  return is_anonymous() && other.is_anonymous() ? address == other.address : shares_device_with(other);
}

Origin origin_of(const std::optional<std::string>& id, const std::optional<std::string>& device,
                 std::string address) {
  return {digest_of(id), digest_of(device ? device : id), std::move(address)};
}

}  // namespace interlace
