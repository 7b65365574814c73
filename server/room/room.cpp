#include "server/room/room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <set>
#include <utility>

#include "proto/wire/reasons.hpp"
#include "server/room/people/saved_people.hpp"

namespace interlace {

namespace {

constexpr Duration sweep_interval = 200ms;
constexpr Duration longest_calm = 1s;
/// A round or its results wait this long for their people before a newcomer is given a lobby.
constexpr Duration longest_desertion = 10min;
constexpr std::size_t max_held_messages = 40;

Error protocol_mismatch(int theirs) {
  const std::vector versions{std::to_string(protocol_version), std::to_string(theirs)};
  return theirs > protocol_version ? error_for("older_server", versions)
                                   : error_for("older_client", versions);
}

/// It has no consequence for the room unless it ends a round, and settling looks at everyone.
bool is_routine(const ClientMessage& message) {
  return std::holds_alternative<Play>(message) || std::holds_alternative<Ping>(message) ||
         std::holds_alternative<Say>(message) || std::holds_alternative<ShowDemo>(message) ||
         std::holds_alternative<Fetch>(message);
}

}  // namespace

Room::Room(RoomConfig config, RandomSource random) : config_(std::move(config)), random_(std::move(random)) {
  info_.id = fmt::format("{:016x}", random_());
  info_.name = config_.name;
  info_.password = !config_.password.empty();
  info_.rooms = config_.max_rooms > 0;
  if (config_.evening) go_on_with(*config_.evening);
  // In a window the people sit first, so that their lanes follow the keyboard from the left.
  if (!config_.embedded) attendance_.seat_configured_bots();
  role_.settle(now_);
  rounds_.settle();
  cup_.settle();
  show_.settle(now_);
  saved_ = evening();
}

void Room::advance(Time now) {
  now_ = std::max(now_, now);
  if (!last_attended_) {
    last_attended_ = now_;
    for (Person& person : people_.all()) person.last_seen = now_;
  }
  door_.advance(now_);
  attendance_.advance(now_);
  tables_.advance(now_);
  rounds_.advance(now_);
  advance_yards();
  if (!rounds_.is_settled()) settle();
  if (now_ >= next_sweep_) sweep();
}

std::optional<Time> Room::plan_wake() {
  if (closed_) return std::nullopt;
  const auto deadline = connections_.empty() ? attendance_.next_lapse() : next_sweep_;
  return earlier(tables_.plan_wake(),
                 deadline ? std::optional{std::max(*deadline, next_sweep_)} : std::nullopt);
}

ConnectionId Room::connect(std::string address) {
  const ConnectionState& connection = connections_.add(std::move(address), now_);
  const ConnectionId id = connection.id;
  if (auto excess = connections_.excess_after(connection, house_.is_hall()))
    attendance_.drop(excess->id, std::move(excess->error));
  return id;
}

ConnectionId Room::connect_owner() {
  ConnectionState& connection = connections_.add({}, now_);
  connection.is_owner = true;
  return connection.id;
}

void Room::receive(ConnectionId id, const ClientMessage& message) {
  ConnectionState* connection = connections_.find(id);
  if (connection == nullptr) return;
  connection->last_heard = now_;
  connection->welcomed() ? requests_.serve(*connection, message, now_) : greet(*connection, message);
  if (std::holds_alternative<Fetch>(message)) recaps_.settle(now_);
  if (!is_routine(message) || !rounds_.is_settled()) settle();
}

void Room::receive_garbled(ConnectionId id, const std::string& cause) {
  ConnectionState* connection = connections_.find(id);
  if (connection == nullptr) return;
  connection->last_heard = now_;
  const Error error = error_for("garbled", {cause});
  connection->welcomed() ? requests_.refuse(*connection, error, now_) : attendance_.drop(id, error);
}

void Room::receive_fragment(ConnectionId id) {
  if (ConnectionState* connection = connections_.find(id)) connection->last_heard = now_;
}

void Room::receive_too_long(ConnectionId id) {
  if (connections_.find(id) == nullptr) return;
  attendance_.drop(id, error_for("long_line"));
  settle();
}

void Room::turn_away(ConnectionId id, Error error) {
  if (connections_.find(id) != nullptr) attendance_.drop(id, std::move(error));
}

void Room::disconnect(ConnectionId id) {
  const ConnectionState* connection = connections_.find(id);
  if (connection == nullptr) return;
  const bool was_inside = connection->welcomed();
  attendance_.forget(id);
  if (was_inside) settle();
}

void Room::play_for_bot(const Play& play, TableNumber table) {
  const auto [person, player] = tables_[table].seating[play.seat];
  if (person == nullptr || !person->bot) return;
  if (play.seq) player->ack = *play.seq;
  tables_[table].rounds.act(play);
  if (!rounds_.is_settled()) settle();
}

void Room::show_scores(const HighScores& scores, bool of_latest_round, TableNumber table) {
  if (of_latest_round && tables_[table].rounds.phase() == Phase::over) tables_[table].scores = scores;
  for (const Person& person : people_.all()) {
    if (person.connection && person.table == table) output_.send(*person.connection, scores);
  }
}

void Room::offer(std::shared_ptr<const KeptRound> round, bool is_latest_round, TableNumber table) {
  recaps_.offer(tables_[table], std::move(round),
                is_latest_round && tables_[table].rounds.phase() == Phase::over);
}

void Room::pause_after_sleep() {
  // With nobody there to go on, a pause would last for ever.
  if (rounds_.phase() != Phase::playing || rounds_.paused() ||
      !tables_.has_person([](const Person&) { return true; }))
    return;
  output_.log.emplace_back("this machine was asleep, so the round is paused");
  rounds_.set_paused(true, std::nullopt);
  settle();
}

void Room::shut_down() {
  rounds_.shut_down();
  closed_ = true;
  for (Table& table : tables_.all()) table.output.is_stirred = true;
  // Again, changed or not, since the evening goes on only within hours of its last save.
  if (tables_.has_person_here()) output_.evening = std::make_shared<const Evening>(saved_);
  for (Person& person : people_.all()) person.connection.reset();
  for (const ConnectionId id : connections_.ids()) {
    // So that the last state that anyone sees is the one that the recording ends on.
    if (connections_.find(id)->welcomed() && rounds_.phase() == Phase::playing)
      output_.replies.push_back({id, ShowState{}});
    attendance_.drop(id, error_for("shutdown"));
  }
}

void Room::announce_at(std::uint16_t port, std::optional<std::string> address,
                       std::vector<std::string> urls) {
  info_.port = port;
  info_.address = std::move(address);
  door_.advertise(std::move(urls));
}

View Room::view(TableNumber number) const {
  const Table& table = tables_[number];
  View view = table.rounds.view();
  const Person* host = role_.host();
  if (host != nullptr && host->is_seated() && host->table == number)
    view.host = std::ranges::min(host->seats());
  view.cup = table.cup;
  view.hall = show_.view_from(table);
  view.listed = house_.listed;
  view.names = house_.crowd.names;
  view.auto_next = house_.crowd.auto_next;
  view.next_in = starter_.next_in();
  view.host_only = house_.host_only;
  view.locked = house_.locked;
  view.chat = house_.chat;
  view.campaign = campaign_;
  view.pause_locked = pauses_.locked();
  return view;
}

RoomEntry Room::entry() const {
  const Person* host = role_.host();
  return {config_.code, host != nullptr && host->is_seated() ? host->name() : "", tables_.seats_taken(),
          rounds_.phase(), house_.listed};
}

ServerInfo Room::info() const {
  ServerInfo info = info_;
  info.players = tables_.seats_taken();
  info.phase = rounds_.phase();
  return info;
}

RoomOutput Room::take_output() {
  output_.tables = tables_.take_outputs();
  return std::exchange(output_, {});
}

void Room::greet(ConnectionState& connection, const ClientMessage& message) {
  const auto* hello = std::get_if<Hello>(&message);
  if (!connection.held.empty()) {
    if (connection.held.size() < max_held_messages) connection.held.push_back(message);
  } else if (std::holds_alternative<Discover>(message)) {
    if (!connection.is_owner && !admits(connection.address)) {
      attendance_.drop(connection.id, error_for("stranger"));
      return;
    }
    output_.send(connection.id, info());
    attendance_.forget(connection.id);
  } else if (hello == nullptr) {
    attendance_.drop(connection.id, error_for("hello_first"));
  } else if (hello->protocol != protocol_version) {
    attendance_.drop(connection.id, protocol_mismatch(hello->protocol));
  } else {
    connection.held.push_back(message);
    try_held_hello(connection);
  }
}

void Room::try_held_hello(ConnectionState& connection) {
  if (!door_.may_greet(connection, std::get<Hello>(connection.held.front()))) return;
  const ConnectionId id = connection.id;
  const std::vector<ClientMessage> held = std::exchange(connection.held, {});
  end_stale_evening();
  const bool was_deserted = !tables_.has_person_here() && now_ - *last_attended_ > longest_desertion;
  // Or a host who has lost their id could never get back in.
  if (was_deserted && role_.host() == nullptr) house_.locked = false;
  const int known = people_.last_number();
  if (!door_.greet(connection, std::get<Hello>(held.front()))) return;
  Person& person = *people_.find(connection.person);
  if (was_deserted && person.number > known && person.is_seated() && !rounds_.is_for_bots())
    rounds_.return_to_lobby();
  settle();
  if (const auto& scores = tables_.of(person).scores) output_.send(id, *scores);
  recaps_.greet(person);
  for (const ClientMessage& message : held | std::views::drop(1)) receive(id, message);
}

void Room::go_on_with(const Evening& evening) {
  house_.crowd = evening.crowd.value_or(house_.crowd);
  house_.listed = evening.listed;
  restore_people(evening.people, people_, tables_);
  people_.count_on_from(evening.last_number);
  role_.appoint(evening.appointed);
  house_.locked = evening.locked;
  house_.chat = evening.chat;
  house_.stages_open = evening.stages_open;
  house_.spectators_muted = evening.spectators_muted;
  if (!evening.programme) return;
  house_.host_only = evening.programme->host_only;
  if (evening.programme->rules) lobby_.choose(*evening.programme->rules);
  cup_.go_on_with(evening.programme->cup);
  rounds_.go_on();
}

Evening Room::evening() const {
  auto [cup, rules] = cup_.next_round();
  const bool with_points = cup.played > 0;
  return {Programme{lobby_.is_chosen() ? std::optional{std::move(rules)} : std::nullopt, std::move(cup),
                    house_.host_only},
          house_.locked,
          house_.chat,
          house_.spectators_muted,
          role_.appointed(),
          people_.last_number(),
          saved_people(people_, with_points),
          house_.stages_open,
          house_.listed,
          house_.crowd};
}

/// Whoever comes after so long has come to another evening, and finds no cup under way and no old host.
void Room::end_stale_evening() {
  if (tables_.has_person_here() || now_ - *last_attended_ <= longest_break) return;
  if (!rounds_.is_for_bots()) rounds_.return_to_lobby();
  cup_.begin_anew();
  for (Person& person : people_.all()) {
    if (person.presence == Presence::away) attendance_.see_out(person);
  }
  last_attended_ = now_;
  settle();
}

void Room::follow_campaign() {
  if (rounds_.phase() == Phase::playing) {
    campaign_.reset();
  } else if (Campaign now = stars_.shown(lobby_.rules(), house_.stages_open);
             !campaign_ || *campaign_ != now) {
    campaign_ = Shared{std::move(now)};
  }
}

void Room::advance_yards() {
  bool has_loaded = false;
  for (Table& table : tables_.all()) {
    for (const Seat seat : closed_ ? SeatSet{} : table.yard.advance(now_))
      has_loaded = table.seating[seat].player->ready = true;
  }
  if (!has_loaded) return;
  starter_.note_ready();
  settle();
}

void Room::sweep() {
  next_sweep_ = now_ + sweep_interval;
  door_.forget_old_guesses();
  // A round keeps its own time, and all else that can fall due during one is counted in minutes.
  bool is_calm = rounds_.is_under_way() && !house_.is_hall() && now_ < last_settled_ + longest_calm;
  for (const ConnectionId id : connections_.ids()) {
    // Letting one connection in may have closed another.
    ConnectionState* connection = connections_.find(id);
    if (connection == nullptr) continue;
    if (auto error = connections_.overdue(*connection, now_)) {
      attendance_.drop(id, std::move(*error));
      is_calm = false;
    } else if (!connection->held.empty()) {
      try_held_hello(*connection);
    }
  }
  is_calm ? recaps_.settle(now_) : settle();
}

/// Draws the consequences of whatever has just happened.
void Room::settle() {
  if (closed_) return;
  last_settled_ = now_;
  attendance_.let_seats_lapse();
  role_.settle(now_);
  const Person* holder = role_.holder();
  rounds_.settle();
  for (const Table& table : tables_.all()) {
    if (table.over_since == now_)
      stars_.note_result(table.rounds.view(), shelf_.has(table.rounds.rules().stage));
  }
  if (output_.stars) shelf_.note_new_stars();
  if (rounds_.phase() == Phase::lobby) {
    if (holder == nullptr || holder->connection)
      lobby_.suggest(holder != nullptr && holder->features.contains(Feature::people));
    for (Table& table : tables_.all()) table.places.hold_sides();
  }
  starter_.settle(now_);
  // Back in the lobby, those with no id are not waited for.
  attendance_.let_seats_lapse();
  role_.settle(now_);
  pauses_.settle();
  cup_.settle();
  show_.settle(now_);
  follow_campaign();
  settle_tables();
  settle_people();
  briefing_.brief_everyone(now_);
  recaps_.settle(now_);
  shelf_.settle();
  if (Evening latest = evening(); latest != saved_) {
    saved_ = std::move(latest);
    output_.evening = std::make_shared<const Evening>(saved_);
  }
}

void Room::settle_tables() {
  std::set<TableNumber> want_yards;
  for (const Person& person : people_.all()) {
    if (person.connection && person.features.contains(Feature::yard)) want_yards.insert(person.table);
  }
  for (Table& table : tables_.all()) {
    table.output.is_stirred = true;
    table.yard.settle(table.rounds.phase() == Phase::lobby && want_yards.contains(table.number));
    if (table.rounds.phase() != Phase::over) table.scores.reset();
  }
}

void Room::settle_people() {
  if (tables_.has_person_here()) last_attended_ = now_;
  // A lock is for those inside, and must not outlast them.
  if (!people_.any([](const Person& it) { return !it.bot && it.keeps_place(); })) house_.locked = false;
  const bool is_under_way = rounds_.is_under_way();
  for (Person& person : people_.all()) {
    const RoundCycle& rounds = tables_.of(person).rounds;
    const auto is_in_round = [&](const Player& it) { return it.seat && rounds.is_in_round(*it.seat); };
    person.had_seat = is_under_way && (person.had_seat || std::ranges::any_of(person.players, is_in_round));
  }
}

}  // namespace interlace
