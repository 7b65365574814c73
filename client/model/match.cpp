#include "client/model/match.hpp"

#include "common/base/overloaded.hpp"

namespace interlace {
namespace {

constexpr std::size_t kept_chat_lines = 50;
/// About a person's reaction time: a drop this soon after a lock was meant for the piece that locked.
constexpr Duration late_drop = 200ms;
/// More than a screen can show or play in one frame.
constexpr std::size_t most_events = 512;
constexpr std::size_t most_refusals = 3;

template <class T>
void keep_latest(std::vector<T>& items, std::size_t most) {
  if (items.size() > most) items.erase(items.begin(), items.end() - static_cast<std::ptrdiff_t>(most));
}

}  // namespace

Match::Match(std::unique_ptr<Link> link, std::vector<LocalPlayer> players)
    : link_(std::move(link)), opened_to_watch_(players.empty()), lineup_(std::move(players)) {}

void Match::update(Time now) {
  for (const News& news : link_->take_news()) {
    std::visit(Overloaded{[&](const ServerMessage& message) { take(message, now); },
                          [&](const Reconnecting& broken) { reconnecting_ = broken; },
                          [&](const Latency& latency) { latency_ = latency.round_trip; },
                          [&](const Trouble& trouble) { trouble_ = trouble; }},
               news);
    happenings_.any = true;
    ++news_count_;
  }
  settle_rules(now);
  if (auto fetch = recaps_.next_fetch(now)) link_->send(std::move(*fetch));

  // A laptop may join the Wi-Fi after it has begun to host.
  if (now >= next_address_check_) {
    follow_addresses(link_->join_addresses());
    next_address_check_ = now + (view().phase == Phase::lobby ? 3s : 30s);
  }
}

void Match::follow_addresses(std::vector<Address> addresses) {
  const auto url_of = [](const Address& address) { return "http://" + with_port(address) + "/"; };
  // The welcome's URLs are of its moment. Those that were only these addresses move with them.
  if (addresses != join_addresses_ && !join_addresses_.empty() && !urls_.empty() &&
      urls_.front() == url_of(join_addresses_.front())) {
    urls_.clear();
    std::ranges::transform(addresses, std::back_inserter(urls_), url_of);
  }
  join_addresses_ = std::move(addresses);
}

int Match::tick(Time now) const {
  if (!view().running() || reconnecting_) return view().tick;
  const auto since = std::min<Duration>(now - state_time_, 1min) * ticks_per_second / 1s;
  return view().tick + std::min(static_cast<int>(since), view().rules.gravity_ticks);
}

bool Match::is_projector() const {
  const auto has_pad = [](const LocalPlayer& player) { return device_of(player.layout) != keyboard; };
  return is_networked() && (opened_to_watch_ || lineup_.players().empty()) &&
         std::ranges::all_of(lineup_.players(), has_pad);
}

bool Match::has_guests() const {
  if (view().hall && view().hall->tables > 1) return true;
  return is_networked() && std::ranges::any_of(view().seats, [&](const SeatView& seat) {
           return !seat.bot && !lineup_.seats().contains(seat.seat);
         });
}

void Match::take(const ServerMessage& message, Time now) {
  std::visit(Overloaded{[&](const Welcome& welcome) { take_welcome(welcome); },
                        [&](const State& state) { take_state(state, now); },
                        [&](const YardState& yard) { take_yard(yard.state); },
                        [&](const HighScores& scores) { high_scores_ = scores; },
                        [&](const Recap& recap) { recaps_.take(recap); },
                        [&](const Part& part) { recaps_.take(part); },
                        [&](const Role& role) { role_ = role; }, [&](const Bans& list) { bans_ = list.bans; },
                        [&](const Roster& roster) { roster_ = roster.players; },
                        [&](const TableSketches& all) { tables_ = all.tables; },
                        [&](const ShelfList& shelf) { shelf_ = shelf; },
                        [&](const Offers& list) { offers_ = list.offers; },
                        [&](const Seated& seated) { take_seats(seated); },
                        [&](const Chat& chat) {
                          if (chat_.size() == kept_chat_lines) chat_.pop_front();
                          chat_.push_back({chat, now});
                          happenings_.chat = true;
                        },
                        [&](const Error& error) { take_error(error); },
                        [&](const Spectators& list) { spectators_ = list.spectators; }, [](const auto&) {}},
             message);
}

void Match::take_welcome(const Welcome& welcome) {
  server_name_ = welcome.server;
  urls_ = welcome.urls;
  person_ = welcome.person;
  room_ = welcome.room;
  table_ = welcome.table;
  roster_.clear();
  offers_.clear();
  if (follows_shelf_) follow_shelf();
  spectators_.clear();
  bans_.clear();
  recaps_.ask_again();
  lineup_.welcome(welcome.seats);
  prediction_.forget_pending();
  if (yard_) yard_->forget_pending();
  dropped_serial_ = {};
  forget_wanted_rules();
  reconnecting_.reset();
  latency_.reset();
  welcomed_ = true;
  for (std::string& text : std::exchange(unsaid_, {})) say(std::move(text));
}

void Match::take_seats(const Seated& seated) {
  const bool has_moved = std::exchange(table_, seated.table) != seated.table;
  if (has_moved) lineup_.renumber(seated.seats);
  lineup_.reseat(seated.seats);
  if (has_moved) return;
  // Sorting moves the names and the controls, but what hangs on a seat would stay behind.
  const auto is_marked = [&](const SeatView& seat) {
    return lineup_.seats().contains(seat.seat) && (seat.ready || seat.team || seat.handicap > 0);
  };
  const bool has_points = view().cup && view().cup->played > 0;
  if (!may(Right::rename) || has_points || std::ranges::any_of(view().seats, is_marked)) return;
  for (const Rename& rename : lineup_.sort()) link_->send(rename);
}

void Match::take_error(const Error& error) {
  if (error.fatal) {
    trouble_ = Trouble{Trouble::Cause::told, error};
    return;
  }
  if (error.reason == "stranger_refused" && !error.arguments.empty()) {
    refused_stranger_ = error.arguments.front();
    happenings_.stranger = true;
    return;
  }
  // An error does not say what it answers, so all that it could answer is given up.
  if (welcomed_ && (error.code == error_code::not_allowed || error.code == error_code::rate))
    lineup_.expect_nobody();
  if (error.code == error_code::bad_rules || error.code == error_code::rate) forget_wanted_rules();
  if (error.reason == "names_in_lobby") late_names_ = late_names_ | std::exchange(renamed_, {});
  happenings_.refusals.push_back(error);
  keep_latest(happenings_.refusals, most_refusals);
}

void Match::take_state(const State& state, Time now) {
  if (arrived() && table_of(*state.view) != table_of(view())) {
    leave_yard();
    prediction_.forget_pending();
    happenings_.events.clear();
    happenings_.moments.clear();
    happenings_.turned = true;
  }
  for (const Event& event : state.events) {
    const auto* lock = std::get_if<Locked>(&event);
    const SeatView* before = lock != nullptr ? prediction_.confirmed().find(lock->seat) : nullptr;
    // A drop that is still on its way carries the old serial, so the server ignores it by itself.
    if (before != nullptr && dropped_serial_[before->seat] < before->serial)
      no_drop_until_[before->seat] = now + late_drop;
  }
  if (state.view->phase != Phase::lobby) leave_yard();
  take_happenings_of(prediction_, state);
  state_time_ = now;
  if (!wanted_rules_ && view().game) game_ = view().game;
  if (view().phase == Phase::lobby) send_late_names();
  // These are of one's own table, and outlast a visit to another.
  if (view().phase == Phase::over || is_visiting()) return;
  high_scores_.reset();
  recaps_.leave_results();
}

void Match::take_yard(const State& state) {
  if (view().phase != Phase::lobby) return;
  if (!yard_) yard_.emplace().count_on_from(prediction_);
  take_happenings_of(*yard_, state);
}

void Match::take_happenings_of(Prediction& prediction, const State& state) {
  if (state.view->rules != prediction.shown().rules) happenings_.events.clear();
  std::ranges::move(prediction.confirm(state), std::back_inserter(happenings_.events));
  keep_latest(happenings_.events, most_events);
  std::ranges::copy(state.moments, std::back_inserter(happenings_.moments));
  keep_latest(happenings_.moments, most_events);
}

void Match::leave_yard() {
  if (!yard_) return;
  prediction_.count_on_from(*yard_);
  yard_.reset();
  happenings_.events.clear();
  happenings_.moments.clear();
}

Hello hello_for(const std::vector<LocalPlayer>& players) {
  Hello hello{.features = all_features()};
  for (const LocalPlayer& player : players) hello.players.push_back(player.name);
  return hello;
}

}  // namespace interlace
