#include "client/model/match.hpp"

#include "common/base/overloaded.hpp"

namespace interlace {
namespace {

constexpr std::size_t kept_chat_lines = 50;
/// About a person's reaction time: a drop this soon after a lock was meant for the piece that locked.
constexpr Duration late_drop = 200ms;

}  // namespace

Match::Match(std::unique_ptr<Link> link, std::vector<LocalPlayer> players)
    : link_(std::move(link)), lineup_(std::move(players)) {}

void Match::update(Time now) {
  for (const News& news : link_->take_news()) {
    std::visit(Overloaded{[&](const ServerMessage& message) { take(message, now); },
                          [&](const Reconnecting&) { reconnecting_ = true; },
                          [&](const Latency& latency) { latency_ = latency.round_trip; },
                          [&](const Trouble& trouble) { trouble_ = trouble; }},
               news);
    happenings_.any = true;
  }
  // A laptop may join the Wi-Fi after it has begun to host.
  if (now >= next_address_check_) {
    join_addresses_ = link_->join_addresses();
    next_address_check_ = now + (view().phase == Phase::lobby ? 3s : 30s);
  }
}

int Match::tick(Time now) const {
  if (!view().running() || reconnecting_) return view().tick;
  const auto since = std::min<Duration>(now - state_time_, 1min) * ticks_per_second / 1s;
  return view().tick + std::min(static_cast<int>(since), view().rules.gravity_ticks);
}

void Match::play(Binding binding, Time now) {
  const LocalPlayer* player = lineup_.with_layout(binding.layout);
  if (player == nullptr || !view().running() || reconnecting_ || trouble_) return;
  const Seat seat = player->seat;
  if (binding.action == Action::drop && now < no_drop_until_[seat]) return;
  auto [message, events] = prediction_.play(seat, binding.action);
  if (binding.action == Action::drop) dropped_serial_[seat] = message.serial.value_or(0);
  link_->send(message);
  std::ranges::move(events, std::back_inserter(happenings_.events));
  happenings_.steered.insert(seat);
  happenings_.any = true;
}

void Match::add_player(Layout layout) {
  if (!lineup_.is_free(layout)) return;
  lineup_.expect(layout);
  link_->send(Sit{});
}

void Match::rename(Seat seat, const std::string& name) {
  lineup_.rename(seat, name);
  link_->send(Rename{seat, name});
}

void Match::take(const ServerMessage& message, Time now) {
  std::visit(Overloaded{[&](const Welcome& welcome) {
                          server_name_ = welcome.server;
                          lineup_.welcome(welcome.seats);
                          prediction_.forget_pending();
                          dropped_serial_ = {};
                          reconnecting_ = is_host_ = false;
                        },
                        [&](const State& state) { take_state(state, now); },
                        [&](const HighScores& scores) { high_scores_ = scores; },
                        [&](const Role& role) { is_host_ = role.host; },
                        [&](const Seated& seated) {
                          lineup_.reseat(seated.seats);
                          if (view().phase != Phase::lobby) return;
                          for (const Rename& rename : lineup_.sort()) link_->send(rename);
                        },
                        [&](const Chat& chat) {
                          if (chat_.size() == kept_chat_lines) chat_.pop_front();
                          chat_.push_back({chat, now});
                          happenings_.chat = true;
                        },
                        [&](const Error& error) {
                          lineup_.expect_nobody();
                          if (error.fatal) {
                            trouble_ = Trouble{Trouble::Cause::told, error};
                          } else {
                            happenings_.refusals.push_back(error);
                          }
                        },
                        [](const auto&) {}},
             message);
}

void Match::take_state(const State& state, Time now) {
  for (const Event& event : state.events) {
    const auto* lock = std::get_if<Locked>(&event);
    const SeatView* before = lock != nullptr ? prediction_.confirmed().find(lock->seat) : nullptr;
    // A drop that is still on its way carries the old serial, so the server ignores it by itself.
    if (before != nullptr && dropped_serial_[before->seat] < before->serial)
      no_drop_until_[before->seat] = now + late_drop;
  }
  if (state.view->rules != view().rules) happenings_.events.clear();
  std::ranges::move(prediction_.confirm(state), std::back_inserter(happenings_.events));
  state_time_ = now;
  if (view().phase != Phase::over) high_scores_.reset();
}

Hello hello_for(const std::vector<LocalPlayer>& players) {
  Hello hello;
  for (const LocalPlayer& player : players) hello.players.push_back(player.name);
  return hello;
}

}  // namespace interlace
