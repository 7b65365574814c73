#include "client/desktop/net/visit.hpp"

#include <algorithm>
#include "proto/json/json_parse.hpp"
#include "proto/wire/client_codec.hpp"
#include "proto/wire/room_code.hpp"

namespace interlace {
namespace {

/// A beat short of a second, so that no second passes without one.
constexpr Duration ping_interval = 900ms;
constexpr Duration longest_silence = 10s;
constexpr Duration least_redial_delay = 500ms;
constexpr Duration most_redial_delay = 3s;
/// A connection that breaks sooner is one more failure, and does not end the backing off.
constexpr Duration steady_connection = 5s;

/// Whether the server, or its host, may well say otherwise later.
bool may_pass(const Error& error) {
  return error.code == error_code::shutdown || error.code == error_code::timeout ||
         error.code == error_code::full || error.code == error_code::rate ||
         error.code == error_code::not_allowed;
}

bool is_lan_number(std::string_view host) {
  return host.find_first_not_of("0123456789.") == std::string_view::npos && !host.starts_with("127.");
}

/// A server in a container knows only its inner addresses. The one that has worked from here is the better
/// guess.
void lead_with(const Address& dialled, const std::string& room, std::vector<std::string>& urls) {
  constexpr std::string_view scheme = "http://";
  if (urls.empty() || !urls.front().starts_with(scheme) || dialled.host.empty() ||
      !is_lan_number(dialled.host))
    return;
  const std::string_view first = std::string_view{urls.front()}.substr(scheme.size());
  if (!is_lan_number(first.substr(0, first.find_first_of(":/")))) return;
  const std::string url = urls_of_room({std::string{scheme} + with_port(dialled) + "/"}, room).front();
  std::erase(urls, url);
  urls.insert(urls.begin(), url);
}

/// Whether the rest would be wrong without this line. Any other may hold values that are new to this program.
bool is_needed_to_play(std::string_view line) {
  const std::string type = parse_line(line).at("type").text();
  return type == "snapshot" || type == "update" || type == "seats";
}

}  // namespace

Visit::Visit(Transport& transport, Address address, Hello hello, std::function<Time()> clock,
             std::function<void(News)> tell)
    : transport_(&transport),
      address_(std::move(address)),
      hello_(std::move(hello)),
      clock_(std::move(clock)),
      tell_(std::move(tell)) {}

void Visit::begin() {
  dial();
}

void Visit::beat() {
  const Time now = clock_();

  if (stage_ == Stage::ended) return;
  if (stage_ == Stage::waiting) {
    if (now >= next_dial_) dial();
  } else if (now - last_heard_ >= longest_silence) {
    if (stage_ == Stage::greeting) ++stray_hellos_;
    broke({stage_ == Stage::dialing ? Trouble::Cause::unreachable : Trouble::Cause::no_answer, {}});
  } else if (stage_ == Stage::welcomed && now - last_ping_ >= ping_interval) {
    ping();
  }
}

void Visit::send(const ClientMessage& message) {
  if (stage_ == Stage::welcomed) transport_->write(encode_client(message));
}

void Visit::leave() {
  if (stage_ == Stage::welcomed || stage_ == Stage::greeting) transport_->write(encode_client(Bye{}));
  stage_ = Stage::ended;
  transport_->hang_up();
}

void Visit::dial() {
  stage_ = Stage::dialing;
  lines_ = LineSplitter{max_server_line};
  mirror_ = {};
  timed_ping_.reset();
  last_heard_ = clock_();
  redial_delay_ = std::clamp(2 * redial_delay_, least_redial_delay, most_redial_delay);
  next_dial_ = last_heard_ + redial_delay_;
  transport_->dial(address_, {[this] {
                                stage_ = Stage::greeting;
                                last_heard_ = clock_();
                                transport_->write(encode_client(hello_));
                              },
                              [this](std::string_view bytes) { take_bytes(bytes); },
                              [this](TransportFault fault) { take_fault(fault); }});
}

void Visit::take_bytes(std::string_view bytes) {
  last_heard_ = clock_();
  lines_.feed(bytes);
  try {
    while (stage_ == Stage::greeting || stage_ == Stage::welcomed) {
      const auto line = lines_.next();
      if (lines_.overflowed()) throw BadValue{"a line is longer than 1 MiB"};
      if (!line) break;
      take_line(*line);
    }
  } catch (const BadValue& fault) {
    end({Trouble::Cause::bad_server, {{}, fault.what(), true}});
  }
}

void Visit::take_line(std::string_view line) {
  std::optional<ServerMessage> message;
  try {
    message = mirror_.decode(line);
  } catch (const BadValue&) {
    if (stage_ != Stage::welcomed || is_needed_to_play(line)) throw;
  }
  if (message) take(std::move(*message));
}

void Visit::take(ServerMessage message) {
  if (const auto* error = std::get_if<Error>(&message); error != nullptr && error->fatal) {
    take_fatal(*error);
    return;
  }
  if (const auto* pong = std::get_if<Pong>(&message)) {
    if (timed_ping_ && pong->id >= PingId{timed_ping_->first}) {
      tell_(Latency{clock_() - timed_ping_->second});
      timed_ping_.reset();
    }
    return;
  }
  if (auto* welcome = std::get_if<Welcome>(&message)) {
    if (!welcome->features.contains(Feature::people)) {
      end({Trouble::Cause::old_server, {}});
      return;
    }
    stage_ = Stage::welcomed;
    was_welcomed_ = true;
    welcomed_at_ = clock_();
    hello_.resume = welcome->resume;
    seats_ = welcome->seats;
    table_ = welcome->table;
    hello_.room = welcome->room;
    lead_with(address_, welcome->room.value_or(""), welcome->urls);
    view_.reset();
    ping();
  }
  if (stage_ != Stage::welcomed) return;
  if (const auto* seated = std::get_if<Seated>(&message)) {
    if (std::exchange(table_, seated->table) != table_) {
      hello_.players = names();
      view_.reset();
    }
    seats_ = seated->seats;
  }
  if (const auto* state = std::get_if<State>(&message); state != nullptr && table_of(*state->view) == table_)
    view_ = state->view;
  tell_(std::move(message));
}

void Visit::take_fatal(const Error& error) {
  const Trouble told{Trouble::Cause::told, error};
  if (error.code == error_code::bad_resume && hello_.resume) {
    hello_.resume.reset();
    next_dial_ = clock_();
    // The token may be from before a restart, so this is no failure even if no welcome has come yet.
    stage_ == Stage::welcomed ? broke(told) : wait_to_dial();
  } else if (may_pass(error)) {
    broke(told);
  } else if (error.code == error_code::replaced && stray_hellos_ > 0) {
    --stray_hellos_;
    broke(told);
  } else {
    end(told);
  }
}

void Visit::take_fault(TransportFault fault) {
  switch (fault) {
    case TransportFault::unknown_host: broke({Trouble::Cause::unknown_host, {}}); break;
    case TransportFault::refused: broke({Trouble::Cause::refused, {}}); break;
    case TransportFault::unreachable: broke({Trouble::Cause::unreachable, {}}); break;
    case TransportFault::broken: broke({Trouble::Cause::no_answer, {}}); break;
  }
}

void Visit::ping() {
  last_ping_ = clock_();
  send(Ping{++ping_id_});
  if (timed_ping_) {
    tell_(Latency{last_ping_ - timed_ping_->second});
  } else {
    timed_ping_ = {ping_id_, last_ping_};
  }
}

void Visit::broke(Trouble trouble) {
  if (!was_welcomed_) {
    end(std::move(trouble));
    return;
  }
  const bool was_told = trouble.cause == Trouble::Cause::told;
  if (stage_ == Stage::welcomed) {
    if (clock_() - welcomed_at_ >= steady_connection) redial_delay_ = {};
    // If the seats are not kept, those who sit here now join afresh, not those who first came.
    hello_.players = names();
  }
  if (stage_ == Stage::welcomed || was_told)
    tell_(Reconnecting{was_told ? std::optional{trouble.error} : std::nullopt});
  wait_to_dial();
}

void Visit::wait_to_dial() {
  stage_ = Stage::waiting;
  transport_->hang_up();
}

void Visit::end(Trouble trouble) {
  stage_ = Stage::ended;
  transport_->hang_up();
  tell_(std::move(trouble));
}

std::vector<std::string> Visit::names() const {
  if (!view_) return hello_.players;
  std::vector<std::string> names;
  for (const Seat number : seats_) {
    const SeatView* seat = view_->find(number);
    names.push_back(seat != nullptr ? seat->name : "");
  }
  return names;
}

}  // namespace interlace
