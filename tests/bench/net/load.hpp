#pragma once

#include <cstdint>
#include <vector>

#include "common/base/time.hpp"

namespace interlace::bench {

struct LoadPlan {
  std::uint16_t port = 0;  // on 127.0.0.1
  int server_process = 0;
  bool is_relay = false;
  bool is_paced = false;  // asks for 30 updates a second, and pings once a second, as the page does
  bool is_web = false;
  int rooms = 0;  // that are opened; with none, the main one is used
  // In each:
  int players = 0;
  int bots = 0;
  int spectators = 0;
  int actions_per_second = 0;  // for each player
  Duration length{};
  int rounds = 1;  // the result is that of the last
};

struct LoadResult {
  std::vector<Duration> to_sender;  // for each action, until its sender had the ack
  std::vector<Duration> to_others;  // for each action and each other player
  std::int64_t bytes = 0;           // that the players read, together
  // That any one player read.
  std::int64_t most_bytes = 0;
  std::int64_t most_messages = 0;
  Duration server_cpu{};
  Duration elapsed{};
  // What the first player saw, to show that a game was played.
  int locks = 0;
  int pushes = 0;
  int falling_at_end = 0;
};

/// Plays in each room, with a connection for each player. Throws if the server refuses or loses anything.
LoadResult run_load(const LoadPlan& plan);

}  // namespace interlace::bench
