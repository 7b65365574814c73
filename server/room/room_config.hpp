#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common/base/time.hpp"
#include "common/game/campaign.hpp"
#include "common/game/rules.hpp"
#include "common/game/seat.hpp"
#include "proto/files/evening_file.hpp"
#include "server/room/people/address_counts.hpp"

namespace interlace {

/// Whoever comes after this long has come to another evening.
inline constexpr std::chrono::seconds longest_break = 12h;

struct RoomConfig {
  std::string name = "Interlace";
  std::string password;        // empty for none
  std::string admin_password;  // empty for none
  bool host_only = false;
  bool embedded = false;  // the window's own connection is the host, and no other
  /// Without a password, and unless the room is open, only those at such an address are let in.
  std::function<bool(const std::string& address)> is_local = [](const std::string&) { return true; };
  bool open = false;
  Rules rules;
  bool rules_chosen = false;          // otherwise a host who has a lobby to show finds the first stage
  std::optional<std::uint32_t> seed;  // otherwise each round draws one
  std::optional<int> cup_rounds;      // 0 for no cup, even if one is unfinished
  bool cup_mix = false;
  std::optional<Evening> evening;  // that a restart has broken off, and that goes on in place of those
  StageStars stars;
  int bots = 0;
  std::optional<int> max_players;  // otherwise as many as a board or a hall can hold
  std::optional<int> countdown;    // otherwise 3 seconds, and none under `original`
  Duration timeout = 10s;
  std::optional<Duration> grace;  // otherwise the evening, or a minute for someone with no id
  int max_per_address = 16;       // 0 for no limit
  CrowdRules crowd;
  int max_rooms = 0;        // that guests may open beside this one
  std::string room_prefix;  // of their codes
  std::string code;         // of one of those; empty for the main room
  std::shared_ptr<AddressCounts> counts = std::make_shared<AddressCounts>();
};

/// Where tokens and seeds come from: the system's random source, or a test's generator.
using RandomSource = std::function<std::uint64_t()>;

}  // namespace interlace
