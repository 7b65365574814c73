#include "server/hub/hub.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "common/base/overloaded.hpp"

namespace interlace {
namespace {

/// Writing to everyone after every action would take most of a core at 64 players.
constexpr Duration broadcast_interval = 4ms;
/// Among other rooms a room merges more news, the more they are and the larger it is, and so all stay quick
/// to answer. At worst, far beyond the usual number of rooms, that is 20 times a second.
constexpr int crowd_per_interval = 12;
constexpr int most_intervals = 12;
/// A stall beyond this is not caught up on: a burst of ticks would drop pieces that nobody saw.
constexpr Duration longest_stall = 250ms;
constexpr Duration shortest_sleep = 1500ms;

}  // namespace

Hub::Hub(RoomConfig config, RandomSource random, Hooks hooks)
    : room_(std::move(config), std::move(random)), hooks_(std::move(hooks)) {}

ConnectionId Hub::connect(Connection& connection, std::string address, Time now) {
  ConnectionId id = 0;
  with_room(now, [&](Room& room) { id = add(room.connect(std::move(address)), connection); });
  return id;
}

ConnectionId Hub::connect_owner(Connection& connection, Time now) {
  ConnectionId id = 0;
  with_room(now, [&](Room& room) { id = add(room.connect_owner(), connection); });
  return id;
}

void Hub::disconnect(ConnectionId id, Time now) {
  if (connections_.erase(id) > 0) with_room(now, [&](Room& room) { room.disconnect(id); });
}

void Hub::pace(ConnectionId id, int updates_per_second) {
  if (connections_.contains(id)) connections_.at(id).interval = Duration{1s} / updates_per_second;
}

void Hub::advance(Time now) {
  with_room(now, [](Room&) {});
}

TableFeeds& Hub::feeds(TableNumber table) {
  while (std::ssize(feeds_) < table) {
    Feed& board = feeds_.emplace_back().board;
    board.publish(room_.view(static_cast<TableNumber>(feeds_.size())), {});
  }
  return feeds_[table - 1];
}

ConnectionId Hub::add(ConnectionId id, Connection& connection) {
  connections_[id] = {&connection, &feeds(1)};
  connection.show(feeds(1));
  return id;
}

void Hub::catch_up(Time now) {
  const Duration late = wake_ ? now - *wake_ : Duration::zero();
  if (late > longest_stall) slept_ += now - last_call_;
  last_call_ = now;
  room_.advance(now - slept_);
  if (late > shortest_sleep) room_.pause_after_sleep();
}

void Hub::deliver(Time now) {
  RoomOutput output = room_.take_output();
  bool is_new_phase = false;
  for (TableOutput& table : output.tables) is_new_phase = publish(table) || is_new_phase;
  for (const Reply& reply : output.replies) dispatch(reply);

  const bool is_due = has_news_ || (held_until_ && *held_until_ <= now);
  if (is_new_phase || (is_due && now >= next_broadcast_)) broadcast(now, is_new_phase);
  for (const TableOutput& table : output.tables) {
    for (const Record& record : table.records) hooks_.record(table.table, record);
    hooks_.published(table.table, feeds(table.table).board);
  }
  if (output.stars) hooks_.save_stars(*output.stars);
  if (output.evening) hooks_.save(output.evening);
  for (const ShelfErrand& errand : output.errands) hooks_.run(errand);
  for (const std::string& line : output.log) hooks_.log(line);

  wake_ = room_.plan_wake();
  if (wake_) *wake_ += slept_;
  if (has_news_) wake_ = earlier(wake_, std::max(next_broadcast_, now));
  if (held_until_) wake_ = earlier(wake_, std::max({*held_until_, next_broadcast_, now}));
  hooks_.settled(*this);
}

bool Hub::publish(TableOutput& output) {
  TableFeeds& table = feeds(output.table);
  const Phase phase_before = table.board.view().phase;
  const std::uint64_t version_before = table.version();
  if (output.is_stirred) {
    table.board.publish(room_.view(output.table), std::move(output.events));
    auto yard = room_.yard(output.table, table.board.view());
    yard ? table.yard.publish(std::move(*yard), std::move(output.yard_events)) : table.yard.withdraw();
  } else {
    table.board.publish(room_.moves_of(output), std::move(output.events));
  }
  has_news_ = has_news_ || table.version() != version_before;
  return table.board.view().phase != phase_before;
}

void Hub::broadcast(Time now, bool to_all) {
  const int rooms = hooks_.rooms_in_use();
  const int crowd = rooms > 1 ? rooms + static_cast<int>(connections_.size()) : 0;
  next_broadcast_ = now + broadcast_interval * std::min(1 + crowd / crowd_per_interval, most_intervals);
  has_news_ = false;
  held_until_.reset();
  for (Listening& listening : connections_ | std::views::values) {
    if (listening.version == listening.feeds->version()) continue;
    if (now < listening.next_news && !to_all) {
      held_until_ = earlier(held_until_, listening.next_news);
      continue;
    }
    listening.version = listening.feeds->version();
    listening.next_news = now + listening.interval;
    listening.connection->refresh(to_all);
  }
}

void Hub::dispatch(const Reply& reply) {
  const auto found = connections_.find(reply.to);
  if (found == connections_.end()) return;
  Connection& connection = *found->second.connection;
  std::visit(Overloaded{[&](const ServerMessage& message) { connection.send(message); },
                        [&](ShowState) { connection.answer(); },
                        [&](ShowTable show) {
                          found->second.feeds = &feeds(show.table);
                          found->second.version = feeds(show.table).version();
                          connection.show(feeds(show.table));
                        },
                        [&](HangUp) {
                          connections_.erase(found);
                          connection.hang_up();
                        }},
             reply.what);
}

}  // namespace interlace
