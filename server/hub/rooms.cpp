#include "server/hub/rooms.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "proto/wire/room_code.hpp"

namespace interlace {
namespace {

constexpr int most_rooms_per_address = 4;
constexpr int most_trials = 64;
constexpr Duration empty_room_life = 30min;
constexpr int free_wrong_codes = 10;

/// A guests' room has the server's door and its first rules, and nothing of the main room's evening.
RoomConfig for_guests(RoomConfig config) {
  config.host_only = config.cup_mix = false;
  config.cup_rounds.reset();
  config.evening.reset();
  config.bots = 0;
  config.crowd = {.names = config.crowd.names};
  return config;
}

/// One person's, and a few bots'.
RoomConfig for_trial(RoomConfig config) {
  config.embedded = false;
  config.max_players = most_seats_in_bay + 1;
  config.countdown = 0;
  config.crowd = {};
  config.rules = {};
  return config;
}

}  // namespace

Rooms::Rooms(RoomConfig main, RandomSource random, Hooks hooks)
    : usual_(for_guests(main)),
      max_rooms_(main.max_rooms),
      random_(std::move(random)),
      hooks_(std::move(hooks)),
      main_(std::move(main), [this] { return random_(); }, hooks_of("")) {}

std::vector<Hub*> Rooms::hubs() {
  std::vector all{&main_};
  for (const auto& [code, room] : opened_) all.push_back(room.hub.get());
  return all;
}

Occupancy Rooms::occupancy() {
  Occupancy now;
  for (const Hub* hub : hubs()) {
    ++now.rooms;
    now.tables += hub->room().table_count();
    now.players += hub->room().info().players;
  }
  for (const auto& [address, count] : usual_.counts->connections) now.connections += count;
  return now;
}

RoomList Rooms::list(bool for_admin) const {
  RoomList list;
  if (!for_admin && !usual_.password.empty()) return list;
  for (const auto& [code, room] : opened_) {
    if (RoomEntry entry = room.hub->room().entry(); !room.is_trial && (for_admin || entry.listed))
      list.rooms.push_back(std::move(entry));
  }
  return list;
}

std::variant<Hub*, Error> Rooms::room_for(const Hello& hello, const std::string& address, Time now) {
  // The main room tells a stranger why they are refused, and nothing of any code.
  if (!hello.room || hello.room->empty() || !main_.room().admits(address)) return &main_;
  advance(now);
  const auto code = plain_room_code(*hello.room);
  if (code == new_room || code == trial_room) return open_for(address, code == trial_room, now);
  const auto found = code ? opened_.find(*code) : opened_.end();
  Hub* hub = found != opened_.end() ? found->second.hub.get() : nullptr;
  // Someone who comes back is no guesser, whatever others at their address have been trying.
  if (hub != nullptr && hub->room().knows(hello)) return hub;
  std::erase_if(guesses_, [&](const auto& entry) { return entry.second.is_rested(now); });
  RateLimit& guesses = guesses_.try_emplace(address, 1, free_wrong_codes).first->second;
  // Even the right code waits, or the ration would hide nothing.
  if (!RateLimit{guesses}.allow(now)) return error_for("too_many_codes");
  if (hub != nullptr) return hub;
  guesses.spend(1, now);
  return error_for("no_room");
}

void Rooms::reopen(const std::string& code, Evening evening, Time now) {
  if (std::ssize(opened_) < max_rooms_ && code.starts_with(usual_.room_prefix))
    open(code, std::move(evening), now);
}

void Rooms::show_shelf(const Shared<ShelfContents>& contents, Time now) {
  if (std::exchange(shelf_, contents) == contents) return;
  for (Hub* hub : hubs())
    hub->with_room(now, [&](Room& room) { room.with_shelf([&](Shelf& it) { it.take_contents(contents); }); });
}

void Rooms::advance(Time now) {
  std::erase_if(opened_, [&](const auto& entry) {
    const bool is_due = entry.second.closes && *entry.second.closes <= now;
    if (is_due && !entry.second.is_trial) hooks_.closed(entry.first);
    return is_due;
  });
}

std::optional<Time> Rooms::next_wake() const {
  std::optional<Time> wake;
  for (const auto& [code, room] : opened_) wake = earlier(wake, room.closes);
  return wake;
}

void Rooms::announce_at(std::uint16_t port, const std::optional<std::string>& address,
                        const std::vector<std::string>& urls, Time now) {
  main_.with_room(now, [&](Room& room) { room.announce_at(port, address, urls); });
  if (std::exchange(urls_, urls) == urls) return;
  for (const auto& [code, room] : opened_) {
    if (!room.is_trial) announce(code, *room.hub, now);
  }
}

std::variant<Hub*, Error> Rooms::open_for(const std::string& address, bool is_trial, Time now) {
  const int most = is_trial ? most_trials : max_rooms_;
  if (most == 0) return error_for("no_new_rooms");
  auto alike = opened_ | std::views::values |
               std::views::filter([&](const Opened& it) { return it.is_trial == is_trial; });
  if (usual_.max_per_address > 0 &&
      std::ranges::count(alike, address, &Opened::opener) >= most_rooms_per_address)
    return error_for("own_rooms_full", {std::to_string(most_rooms_per_address)});
  if (std::ranges::distance(alike) >= most) return error_for("rooms_full");
  // No code that is typed keeps its dash, so nobody else finds a trial.
  std::string key = is_trial ? "-" + std::to_string(++trials_opened_) : "";
  while (key.empty() || opened_.contains(key)) key = usual_.room_prefix + room_code_from(random_());
  Opened& room = open(key, std::nullopt, now);
  room.opener = address;
  return room.hub.get();
}

Rooms::Opened& Rooms::open(const std::string& key, std::optional<Evening> evening, Time now) {
  Opened& room = opened_[key];
  room.is_trial = key.starts_with('-');
  const std::string code = room.is_trial ? std::string{trial_room} : key;
  RoomConfig config = room.is_trial ? for_trial(usual_) : usual_;
  config.code = code;
  config.evening = std::move(evening);
  Hub::Hooks hooks = hooks_of(code);
  hooks.settled = [this, &room, settled = hooks.settled](Hub& hub) {
    settled(hub);
    note_emptiness(room);
  };
  room.hub = std::make_unique<Hub>(std::move(config), [this] { return random_(); }, std::move(hooks));
  room.hub->with_room(now,
                      [&](Room& inside) { inside.with_shelf([&](Shelf& it) { it.take_contents(shelf_); }); });
  if (!room.is_trial) announce(code, *room.hub, now);
  return room;
}

/// The stars are the server's, so a room begins with all that any has won.
Hub::Hooks Rooms::hooks_of(const std::string& code) {
  Hub::Hooks hooks = hooks_.of_room(code);
  hooks.save_stars = [this, save = hooks.save_stars, counts = code != trial_room](const StageStars& stars) {
    if (!counts) return;
    add_stars(usual_.stars, stars);
    save(stars);
  };
  hooks.rooms_in_use = [this] { return in_use_ + (main_.room().has_connections() ? 1 : 0); };
  return hooks;
}

void Rooms::announce(const std::string& code, Hub& hub, Time now) const {
  hub.with_room(now, [&](Room& room) { room.announce_at(0, std::nullopt, urls_of_room(urls_, code)); });
}

void Rooms::note_emptiness(Opened& room) {
  const Room& inside = room.hub->room();
  if (std::exchange(room.is_in_use, inside.has_connections()) != room.is_in_use)
    in_use_ += room.is_in_use ? 1 : -1;
  if (inside.has_connections()) {
    room.closes.reset();
  } else if (!room.closes) {
    const Duration life = inside.has_cup_under_way() ? Duration{longest_break} : empty_room_life;
    // Whoever asked for it may have been refused at its door.
    room.closes = room.hub->now() + (inside.has_had_people() && !room.is_trial ? life : Duration::zero());
    hooks_.settled();
  }
}

}  // namespace interlace
