#include "server/hub/json_connection.hpp"

#include <algorithm>
#include <utility>

#include "proto/json/json_value.hpp"
#include "proto/wire/client_codec.hpp"
#include "proto/wire/room_code.hpp"
#include "proto/wire/server_codec.hpp"

namespace interlace {
namespace {

// Reading is charged in bytes, and each line a little more. Eight seats at their limit use half of this.
constexpr int budget_per_second = 512 << 10;
constexpr int cost_of_line = 64;
// A client in the middle of a huge write can read why it was closed only once that write has ended.
constexpr int discount_when_ignored = 64;
// To the address, beyond their bytes. Only actions have a reason to be many.
constexpr int shared_cost_of_action = 128;
constexpr int shared_cost_of_other = 640;
constexpr int shared_cost_of_hello = 4096;
constexpr std::size_t congestion = std::size_t{64} << 10U;

std::string text_for(const ServerMessage& message, const std::vector<std::string>& own_urls) {
  const auto* usual = std::get_if<Welcome>(&message);
  if (usual == nullptr || own_urls.empty()) return encode_server(message);
  Welcome welcome = *usual;
  welcome.urls = urls_of_room(own_urls, welcome.room.value_or(""));
  return encode_server(welcome);
}

}  // namespace

JsonConnection::JsonConnection(Rooms& rooms, std::function<void()> wake, std::function<bool()> is_backed_up,
                               std::function<void()> wake_for_news)
    : rooms_(&rooms),
      hub_(&rooms.main()),
      wake_(std::move(wake)),
      is_backed_up_(std::move(is_backed_up)),
      wake_for_news_(wake_for_news ? std::move(wake_for_news) : wake_),
      budget_(budget_per_second, budget_per_second / 8) {}

void JsonConnection::open(std::string address, Time now, WayIn way) {
  address_ = std::move(address);
  way_ = std::move(way);
  enter(rooms_->main(), now);
}

Duration JsonConnection::receive(std::string_view bytes, Time now) {
  if (finished_) {
    cost_ += (std::ssize(bytes) / discount_when_ignored) + shared_cost_of_other;
    return budget_.spend(std::ssize(bytes) / discount_when_ignored, now);
  }
  lines_.feed(bytes);
  std::int64_t count = 0;
  while (const auto line = finished_ ? std::nullopt : lines_.next()) {
    take_line(*line, now);
    ++count;
  }
  if (lines_.overflowed()) {
    hub_->with_room(now, [&](Room& room) { room.receive_too_long(id_); });
  } else if (count == 0) {
    hub_->with_room(now, [&](Room& room) { room.receive_fragment(id_); });
  }
  cost_ += std::ssize(bytes) + (count == 0 ? shared_cost_of_other : 0);
  return budget_.spend(std::ssize(bytes) + (std::max<std::int64_t>(count, 1) * cost_of_line), now);
}

void JsonConnection::close(Time now) {
  finished_ = true;
  hub_->disconnect(id_, now);
  leave();
}

std::string_view JsonConnection::outgoing() {
  if (out_.empty()) append_state();
  return out_;
}

void JsonConnection::wrote(std::size_t count) {
  out_.erase(0, count);
  // Or every connection would keep a snapshot's worth of memory.
  if (out_.empty() && out_.capacity() > usual_line_bytes) out_.shrink_to_fit();
}

bool JsonConnection::congested() const {
  return out_.size() > congestion;
}

void JsonConnection::show(TableFeeds& feeds) {
  feeds_ = &feeds;
  seen_ = seen_yard_ = {};
  owed_ = stale_ = false;
}

void JsonConnection::send(const ServerMessage& message) {
  if (congested() && std::holds_alternative<TableSketches>(message)) return;
  const std::string line = text_for(message, way_.urls);
  if (const auto* chat = std::get_if<Chat>(&message)) {
    if (is_backed_up_()) chat_.impose(hub_->now());
    if (congested() || !chat_.admits(*chat, line, hub_->now())) return;
    if (!seen_.shows_view()) append_state();
  } else {
    // Anything else may be an answer, and answers come in order. A client that is going needs no news.
    const auto* error = std::get_if<Error>(&message);
    if (error != nullptr && error->fatal) rooms_->metrics().note_drop(error->code);
    stale_ = seen_.shows_view() && (error == nullptr || !error->fatal);
    if (!congested() || owed_) append_state();
  }
  out_ += line;
  wake_();
}

void JsonConnection::answer() {
  owed_ = true;
  wake_();
}

void JsonConnection::refresh(bool is_urgent) {
  if (!seen_.shows_view()) return;
  stale_ = true;
  is_urgent ? wake_() : wake_for_news_();
}

void JsonConnection::hang_up() {
  leave();
  wake_();
}

void JsonConnection::take_line(std::string_view line, Time now) {
  ClientMessage message;
  try {
    message = decode_client(line);
  } catch (const BadValue& fault) {
    cost_ += shared_cost_of_other;
    hub_->with_room(now, [&](Room& room) { room.receive_garbled(id_, fault.what()); });
    return;
  }
  const bool is_action = std::holds_alternative<Play>(message);
  cost_ += is_action ? shared_cost_of_action : shared_cost_of_other;
  if (auto* hello = std::get_if<Hello>(&message); hello != nullptr && !std::exchange(said_hello_, true)) {
    take_hello(std::move(*hello), now);
    return;
  }
  if (const auto* question = std::get_if<Discover>(&message); question != nullptr && !said_hello_)
    list_rooms(*question, now);
  if (is_action) {
    chat_.impose(now);
    ++actions_;
  }
  hub_->with_room(now, [&](Room& room) { room.receive(id_, message); });
}

void JsonConnection::enter(Hub& hub, Time now) {
  hub_ = &hub;
  const ConnectionId id = hub.connect(*this, address_, now);
  if (!finished_) id_ = id;
}

/// Its room may close before its socket does.
void JsonConnection::leave() {
  finished_ = true;
  hub_ = &rooms_->main();
  id_ = 0;
}

void JsonConnection::take_hello(Hello hello, Time now) {
  cost_ += shared_cost_of_hello;
  wants_snapshots_ = !hello.updates;
  wants_yard_ = hello.features.contains(Feature::yard);
  if (!hello.room) hello.room = way_.room;
  const auto found = rooms_->room_for(hello, address_, now);
  if (const auto* refusal = std::get_if<Error>(&found)) {
    hub_->with_room(now, [&](Room& room) { room.turn_away(id_, *refusal); });
    return;
  }
  if (Hub* other = std::get<Hub*>(found); other != hub_) {
    hub_->disconnect(id_, now);
    enter(*other, now);
  }
  if (hello.updates_per_second) hub_->pace(id_, *hello.updates_per_second);
  hub_->with_room(now, [&](Room& room) { room.receive(id_, hello); });
}

void JsonConnection::list_rooms(const Discover& question, Time now) {
  if (!question.rooms || !hub_->room().admits(address_)) return;
  bool is_admin = false;
  hub_->with_room(now, [&](Room& room) {
    is_admin = question.admin && room.is_admin(*question.admin, address_);
    if (question.admin && !is_admin) room.turn_away(id_, error_for("wrong_admin"));
  });
  if (!finished_) send(rooms_->list(is_admin));
}

void JsonConnection::append_state() {
  const bool is_stale = std::exchange(stale_, false);
  const bool is_owed = std::exchange(owed_, false);
  if (finished_ || (!is_owed && !is_stale)) return;
  Feed& feed = feeds_->board;
  if (is_owed || seen_.version != feed.latest().version) {
    out_ += feed.line_since(seen_, wants_snapshots_);
    seen_ = feed.latest();
  }
  if (wants_yard_) append_yard();
}

void JsonConnection::append_yard() {
  Feed& feed = feeds_->yard;
  if (feed.has_news_since(seen_yard_)) out_ += feed.line_since(seen_yard_, wants_snapshots_);
  seen_yard_ = feed.latest();
}

}  // namespace interlace
