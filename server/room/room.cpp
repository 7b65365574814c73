#include "server/room/room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "proto/wire/reasons.hpp"
#include "server/room/people/briefing.hpp"
#include "server/room/people/saved_people.hpp"

namespace interlace {

namespace {

constexpr Duration sweep_interval = 200ms;
/// A round or its results wait this long for their people before a newcomer is given a lobby.
constexpr Duration longest_desertion = 10min;
constexpr std::size_t max_held_messages = 40;

Error protocol_mismatch(int theirs) {
  const std::vector versions{std::to_string(protocol_version), std::to_string(theirs)};
  return theirs > protocol_version ? error_for("older_server", versions)
                                   : error_for("older_client", versions);
}

}  // namespace

Room::Room(RoomConfig config, RandomSource random) : config_(std::move(config)), random_(std::move(random)) {
  info_.id = fmt::format("{:016x}", random_());
  info_.name = config_.name;
  info_.password = !config_.password.empty();
  if (config_.evening) go_on_with(*config_.evening);
  // In a window the people sit first, so that their lanes follow the keyboard from the left.
  if (!config_.embedded) attendance_.seat_configured_bots();
  role_.settle(now_);
  cup_.settle();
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
  const bool was_under_way = rounds_.is_under_way();
  rounds_.advance(now_);
  if (!rounds_.is_settled() || rounds_.is_under_way() != was_under_way) settle();
  advance_yard();
  if (now_ >= next_sweep_) sweep();
}

std::optional<Time> Room::next_wake() const {
  if (closed_) return std::nullopt;
  const auto deadline = connections_.empty() ? attendance_.next_lapse() : next_sweep_;
  return earlier(earlier(rounds_.next_wake(), yard_.next_wake()),
                 deadline ? std::optional{std::max(*deadline, next_sweep_)} : std::nullopt);
}

ConnectionId Room::connect(std::string address) {
  const ConnectionState& connection = connections_.add(std::move(address), now_);
  const ConnectionId id = connection.id;
  if (auto excess = connections_.excess_after(connection))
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
  // These have no consequence for the room unless they end the round, and settling looks at everyone.
  const bool is_routine = std::holds_alternative<Play>(message) || std::holds_alternative<Ping>(message);
  if (!is_routine || !rounds_.is_settled()) settle();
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

void Room::disconnect(ConnectionId id) {
  if (connections_.find(id) == nullptr) return;
  attendance_.forget(id);
  settle();
}

void Room::play_for_bot(const Play& play) {
  const auto [person, player] = seating_[play.seat];
  if (person == nullptr || !person->bot) return;
  if (play.seq) player->ack = *play.seq;
  rounds_.act(play);
  if (!rounds_.is_settled()) settle();
}

void Room::show_scores(const HighScores& scores, bool of_latest_round) {
  if (of_latest_round && rounds_.phase() == Phase::over) scores_ = scores;
  for (const Person& person : people_.all()) {
    if (person.connection) output_.send(*person.connection, scores);
  }
}

void Room::offer(std::shared_ptr<const KeptRound> round, bool is_latest_round) {
  recaps_.offer(std::move(round), is_latest_round && rounds_.phase() == Phase::over);
}

void Room::pause_after_sleep() {
  // With nobody there to go on, a pause would last for ever.
  if (rounds_.phase() != Phase::playing || rounds_.paused() ||
      !seating_.has_person([](const Person&) { return true; }))
    return;
  output_.log.emplace_back("this machine was asleep, so the round is paused");
  rounds_.set_paused(true, std::nullopt);
  settle();
}

void Room::shut_down() {
  rounds_.shut_down();
  closed_ = output_.is_stirred = true;
  // Again, changed or not, since the evening goes on only within hours of its last save.
  if (seating_.has_person_here()) output_.evening = std::make_shared<const Evening>(saved_);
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

View Room::view() const {
  View view = rounds_.view();
  const Person* host = role_.host();
  if (host != nullptr && host->is_seated()) view.host = std::ranges::min(host->seats());
  view.host_only = house_.host_only;
  view.locked = house_.locked;
  view.chat = house_.chat;
  view.campaign = campaign_;
  view.pause_locked = pauses_.locked();
  return view;
}

ServerInfo Room::info() const {
  ServerInfo info = info_;
  info.players = seating_.taken().size();
  info.phase = rounds_.phase();
  return info;
}

RoomOutput Room::take_output() {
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
  const bool was_deserted = !seating_.has_person_here() && now_ - *last_attended_ > longest_desertion;
  // Or a host who has lost their id could never get back in.
  if (was_deserted && role_.host() == nullptr) house_.locked = false;
  const int known = people_.last_number();
  if (!door_.greet(connection, std::get<Hello>(held.front()))) return;
  const Person& person = *people_.find(connection.person);
  if (was_deserted && person.number > known && person.is_seated() && !rounds_.is_for_bots())
    rounds_.return_to_lobby();
  settle();
  if (scores_) output_.send(id, *scores_);
  recaps_.greet(id);
  for (const ClientMessage& message : held | std::views::drop(1)) receive(id, message);
}

void Room::go_on_with(const Evening& evening) {
  restore_people(evening.people, config_.max_players, people_, seating_);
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
          house_.stages_open};
}

/// Whoever comes after so long has come to another evening, and finds no cup under way and no old host.
void Room::end_stale_evening() {
  if (seating_.has_person_here() || now_ - *last_attended_ <= longest_break) return;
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

void Room::advance_yard() {
  const SeatSet loaded = closed_ ? SeatSet{} : yard_.advance(now_);
  if (loaded.empty()) return;
  for (const Seat seat : loaded) seating_[seat].player->ready = true;
  starter_.note_ready();
  settle();
}

void Room::sweep() {
  next_sweep_ = now_ + sweep_interval;
  door_.forget_old_guesses();
  for (const ConnectionId id : connections_.ids()) {
    // Letting one connection in may have closed another.
    ConnectionState* connection = connections_.find(id);
    if (connection == nullptr) continue;
    if (auto error = connections_.overdue(*connection, now_)) {
      attendance_.drop(id, std::move(*error));
    } else if (!connection->held.empty()) {
      try_held_hello(*connection);
    }
  }
  settle();
}

/// Draws the consequences of whatever has just happened.
void Room::settle() {
  output_.is_stirred = true;
  if (closed_) return;
  attendance_.let_seats_lapse();
  role_.settle(now_);
  const bool has_just_ended = !rounds_.is_settled();
  rounds_.settle();
  if (has_just_ended) stars_.note_result(rounds_.view());
  const Person* holder = role_.holder();
  if (rounds_.phase() == Phase::lobby && (holder == nullptr || holder->connection))
    lobby_.suggest(holder != nullptr && holder->features.contains(Feature::people));
  if (rounds_.phase() == Phase::lobby) lobby_.hold_sides();
  starter_.settle(now_);
  // Back in the lobby, those with no id are not waited for.
  attendance_.let_seats_lapse();
  role_.settle(now_);
  pauses_.settle();
  cup_.settle();
  follow_campaign();
  yard_.settle(rounds_.phase() == Phase::lobby && people_.any([](const Person& it) {
    return it.connection && it.features.contains(Feature::yard);
  }));

  if (seating_.has_person_here()) last_attended_ = now_;
  // A lock is for those inside, and must not outlast them.
  if (!people_.any([](const Person& it) { return !it.bot && it.keeps_place(); })) house_.locked = false;
  for (Person& person : people_.all()) {
    const auto is_in_round = [&](const Player& it) { return it.seat && rounds_.is_in_round(*it.seat); };
    person.had_seat =
        rounds_.is_under_way() && (person.had_seat || std::ranges::any_of(person.players, is_in_round));
  }
  if (rounds_.phase() != Phase::over) scores_.reset();
  brief_everyone(people_, role_, rights_, connections_, output_);
  recaps_.settle(rounds_.phase(), now_);
  if (Evening latest = evening(); latest != saved_) {
    saved_ = std::move(latest);
    output_.evening = std::make_shared<const Evening>(saved_);
  }
}

}  // namespace interlace
