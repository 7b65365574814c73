#include "server/room/requests.hpp"

#include <fmt/format.h>

#include <utility>

#include "common/base/text.hpp"

namespace interlace {

Requests::Requests(People& people, Tables& tables, HouseRules& house, const RightsOfPeople& rights,
                   Attendance& attendance, Moderation& moderation, Names& names, Shelf& shelf, CupCycle& cup,
                   RoomCycle& rounds, Pauses& pauses, Starter& starter, const HallShow& show,
                   const HostRole& role, Connections& connections, RoomOutput& output)
    : people_(&people),
      tables_(&tables),
      house_(&house),
      rights_(&rights),
      attendance_(&attendance),
      moderation_(&moderation),
      names_(&names),
      shelf_(&shelf),
      cup_(&cup),
      rounds_(&rounds),
      pauses_(&pauses),
      starter_(&starter),
      show_(&show),
      role_(&role),
      connections_(&connections),
      output_(&output) {}

template <class Request>
std::optional<Reason> Requests::carry_out(Person& person, const Request& request) {
  if constexpr (std::same_as<Request, Hello>) {
    return Reason{"hello_again"};
  } else if constexpr (std::same_as<Request, Discover>) {
    return Reason{"late_discover"};
  } else if constexpr (std::same_as<Request, Play>) {
    return Reason{"not_your_seat"};
  } else if constexpr (requires { moderation_->handle(person, request); }) {
    const auto bar =
        rights_->bar_to(std::same_as<Request, SetHost> ? Right::set_host : Right::moderate, person);
    return bar ? bar : moderation_->handle(person, request);
  } else if constexpr (requires { shelf_->handle(person, request); }) {
    return shelf_->handle(person, request);
  } else {
    return handle(person, request);
  }
}

void Requests::serve(ConnectionState& connection, const ClientMessage& message, Time now) {
  now_ = now;
  Person& person = *people_->find(connection.person);
  // A seat's actions have a limit of their own, and nobody is kept from leaving.
  if (const auto* action = std::get_if<Play>(&message); action != nullptr && owns(person, action->seat)) {
    play(connection, *action);
  } else if (std::holds_alternative<Bye>(message) || within_rate(connection, connection.lines)) {
    const ConnectionId id = connection.id;
    connection.has_pinged = connection.has_pinged || std::holds_alternative<Ping>(message);
    const auto refusal = std::visit([&](const auto& request) { return carry_out(person, request); }, message);
    if (refusal) output_->send(id, error_for(*refusal));
  }
}

void Requests::refuse(ConnectionState& connection, Error error, Time now) {
  now_ = now;
  if (within_rate(connection, connection.lines)) output_->send(connection.id, std::move(error));
}

void Requests::play(ConnectionState& connection, const Play& play) {
  Table& table = tables_->of(*people_->find(connection.person));
  const auto [person, player] = table.seating[play.seat];
  if (play.seq) player->ack = *play.seq;
  if (within_rate(connection, player->actions)) {
    table.rounds.act(play);
    if (person->features.contains(Feature::yard)) table.yard.act(play.seat, play.action);
  } else {
    table.output.is_stirred = true;  // for its `ack`
  }
  output_->replies.push_back({connection.id, ShowState{}});
}

void Requests::tell_seats(const Person& person) {
  ConnectionState& connection = *connections_->find(*person.connection);
  connection.seated = {person.seats(), person.table};
  output_->send(connection.id, connection.seated);
}

bool Requests::within_rate(ConnectionState& connection, RateLimit& limit) {
  if (connection.is_owner || limit.allow(now_)) return true;
  if (connection.rate_errors.allow(now_)) output_->send(connection.id, error_for("too_fast"));
  return false;
}

std::optional<Reason> Requests::handle(Person& person, const Start& /*start*/) {
  const auto bar = rights_->bar_to(Right::start, person);
  if (!bar) rounds_->start();
  return bar;
}

std::optional<Reason> Requests::handle(Person& person, const ShowDemo& show) {
  for (Table& table : tables_->all()) {
    if (show.demo && person.is_seated()) table.rounds.show_demo(*show.demo);
    if (!show.demo && role_->is_host(person)) table.rounds.skip_demos();
  }
  return std::nullopt;
}

std::optional<Reason> Requests::handle(Person& person, const Reset& reset) {
  const auto bar = rights_->bar_to(Right::reset, person);
  if (bar || !rights_->is_timely(Right::reset, person)) return bar;
  if (!role_->is_host(person)) {
    starter_->ask_for_lobby();
  } else if (rounds_->phase() == Phase::over || !reset.if_over) {
    rounds_->return_to_lobby();
  }
  return std::nullopt;
}

std::optional<Reason> Requests::handle(Person& person, const Pause& pause) {
  const Right right = pause.paused ? Right::pause : Right::resume;
  const auto bar = rights_->bar_to(right, person);
  if (!bar && rights_->is_timely(right, person)) pauses_->set(person, pause.paused);
  return bar;
}

std::optional<Reason> Requests::handle(Person& person, const End& /*end*/) {
  const auto bar = rights_->bar_to(Right::end, person);
  if (!bar) rounds_->end();
  return bar;
}

std::optional<Reason> Requests::handle(Person& person, const Ready& ready) {
  if (!owns(person, ready.seat)) return Reason{"not_your_seat"};
  if (!rights_->is_timely(Right::ready, person)) return std::nullopt;
  tables_->of(person).seating[ready.seat].player->ready = ready.ready;
  starter_->note_ready();
  return std::nullopt;
}

std::optional<Reason> Requests::handle(Person& person, const Configure& configure) {
  if (auto bar = rights_->bar_to(Right::configure, person)) return bar;
  configure.fault ? output_->send(*person.connection, error_for("rules_refused", {*configure.fault}))
                  : cup_->configure(configure.rules);
  return std::nullopt;
}

std::optional<Reason> Requests::handle(Person& person, const SetCup& set) {
  if (auto bar = rights_->bar_to(Right::configure, person)) return bar;
  return cup_->choose(set) ? std::nullopt : std::optional{Reason{"cup_too_short"}};
}

std::optional<Reason> Requests::handle(Person& person, const SetTeam& set) {
  if (!owns(person, set.seat) && !role_->is_host(person)) return Reason{"not_your_seat"};
  Table& table = role_->is_host(person) ? moderation_->table_meant(person, set.person) : tables_->of(person);
  if (auto fault = table.seating.fault_in(set.seat, set.person)) return fault;
  if (rounds_->phase() != Phase::lobby) return Reason{"rules_in_lobby"};
  table.places.set_team(set.seat, set.team);
  return std::nullopt;
}

std::optional<Reason> Requests::handle(Person& person, const SetHandicap& set) {
  if (auto bar = rights_->bar_to(Right::configure, person)) return bar;
  const Seating& seating = moderation_->table_meant(person, set.person).seating;
  const auto fault = seating.fault_in(set.seat, set.person);
  if (!fault) seating[set.seat].player->handicap = set.handicap;
  return fault;
}

std::optional<Reason> Requests::handle(Person& person, const SetHostOnly& set) {
  const auto bar = rights_->bar_to(Right::configure, person);
  if (!bar) house_->host_only = set.host_only;
  return bar;
}

std::optional<Reason> Requests::handle(Person& person, const SetTables& set) {
  if (auto bar = rights_->bar_to(Right::configure, person)) return bar;
  if (tables_->seats_taken() > tables_->most_seats(set.size > 0)) return Reason{"too_many_for_board"};
  if (std::exchange(house_->crowd.table_size, set.size) == 0 && set.size > 0) cup_->choose_for_hall();
  return std::nullopt;
}

std::optional<Reason> Requests::handle(Person& person, const SetNames& set) {
  const auto bar = rights_->bar_to(Right::configure, person);
  if (!bar && std::exchange(house_->crowd.names, set.names) != set.names) names_->follow_rule();
  return bar;
}

std::optional<Reason> Requests::handle(Person& person, const SetOpen& set) {
  if (!person.is_owner) return Reason{"not_owner"};
  house_->open = set.open;
  return std::nullopt;
}

std::optional<Reason> Requests::handle(Person& person, const SetStagesOpen& set) {
  const auto bar = rights_->bar_to(Right::configure, person);
  if (!bar) house_->stages_open = set.open;
  return bar;
}

std::optional<Reason> Requests::handle(Person& person, const Ping& ping) {
  output_->send(*person.connection, Pong{ping.id});
  return std::nullopt;
}

std::optional<Reason> Requests::handle(Person& person, const Bye& /*bye*/) {
  output_->log.push_back(fmt::format("\"{}\" leaves", person.name()));
  attendance_->see_out(person);
  return std::nullopt;
}

std::optional<Reason> Requests::handle(Person& person, const Say& say) {
  if (auto bar = rights_->bar_to(Right::chat, person)) return bar;
  Chat chat{person.name(), printable(say.text)};
  if (chat.text.empty()) return Reason{"blank_chat"};
  person.is_seated() ? chat.seat = person.seats().front() : chat.spectator = person.number;
  for (const Person& listener : people_->all()) {
    if (!listener.connection) continue;
    // In a hall a table talks among itself, and the host with everyone.
    if (listener.table != person.table && !role_->is_host(person) && !role_->is_host(listener)) continue;
    Chat heard = chat;
    if (show_->table_shown_to(listener) != person.table) heard.seat.reset();
    output_->send(*listener.connection, std::move(heard));
  }
  return std::nullopt;
}

std::optional<Reason> Requests::handle(Person& person, const Sit& sit) {
  if (auto bar = rights_->bar_to(Right::sit, person)) return bar;
  attendance_->seat(person, {sit.name});
  tell_seats(person);
  return std::nullopt;
}

std::optional<Reason> Requests::handle(Person& person, const Stand& stand) {
  if (!owns(person, stand.seat)) return Reason{"not_your_seat"};
  attendance_->stand(person, stand.seat);
  tell_seats(person);
  return std::nullopt;
}

std::optional<Reason> Requests::handle(Person& person, const Rename& rename) {
  if (!owns(person, rename.seat)) return Reason{"not_your_seat"};
  const auto bar = rights_->bar_to(Right::rename, person);
  if (!bar) names_->ask(person, *tables_->of(person).seating[rename.seat].player, rename.name);
  return bar;
}

std::optional<Reason> Requests::handle(Person& person, const Fetch& fetch) {
  person.fetch = fetch;
  return std::nullopt;
}

}  // namespace interlace
