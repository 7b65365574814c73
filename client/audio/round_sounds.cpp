#include "client/audio/round_sounds.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "common/base/overloaded.hpp"

namespace interlace {
namespace {

/// Of the board's edges. All the way would be tiring in headphones.
constexpr float widest_pan = 0.7F;

/// The nearness of what befalls a stranger. 0 is unheard.
struct Carry {
  float to_player = 0;
  float to_room = 0;
};

Carry carry_of(Sound sound) {
  switch (sound) {
    case Sound::splash:
    case Sound::lock: return {0, 0.25F};
    case Sound::drop:
    case Sound::winch:
    case Sound::gate:
    case Sound::ram_warning:
    case Sound::ram:
    case Sound::revive:
    case Sound::danger: return {0, 0.45F};
    case Sound::push:
    case Sound::strain:
    case Sound::crack:
    case Sound::streak:
    case Sound::steal:
    case Sound::assist:
    case Sound::out: return {0, 0.7F};
    case Sound::chain: return {0, 0.85F};
    case Sound::clear:
    case Sound::multi_clear:
    case Sound::big_clear:
    case Sound::delivery:
    case Sound::loss:
    case Sound::heave:
    case Sound::shatter:
    case Sound::blast:
    case Sound::reward:
    case Sound::leader: return {0.5F, 0.9F};
    default: return {};
  }
}

/// What concerns no seat in particular concerns everyone.
struct Noise {
  Cue cue;
  SeatSet concerned;
};

float pan_of_column(const View& view, int column) {
  const auto width = static_cast<float>(view.board.width());
  return widest_pan * std::clamp(static_cast<float>(2 * column + 1) / width - 1, -1.F, 1.F);
}

/// It concerns those who play near the column, so that a wide board is no louder than a narrow one.
Noise noise_at(const View& view, int column, Sound sound) {
  constexpr int earshot = 16;
  Noise noise{{sound, pan_of_column(view, column)}, {}};
  for (const Seat seat : view.in_round()) {
    const auto& piece = view.find(seat)->piece;
    if (std::abs((piece ? piece->col : view.lane(seat).first) - column) <= earshot)
      noise.concerned.insert(seat);
  }
  return noise;
}

std::optional<Noise> noise_of(const Event& event, const View& view) {
  using Result = std::optional<Noise>;
  const auto at = [&](Seat seat, Sound sound, SeatSet others = {}) {
    return Result{{{sound, pan_of_seat(view, seat)}, others | SeatSet{seat}}};
  };
  const auto by_crate = [&](int id, Sound sound) {
    const auto crate = std::ranges::find(view.crates, id, &Crate::id);
    return crate != view.crates.end() ? Result{noise_at(view, crate->piece.col, sound)} : Result{};
  };
  return std::visit(
      Overloaded{[&](const Pushed& it) {
                   Result noise = at(it.seat, Sound::push, it.moved);
                   // The longer the chain, the higher.
                   noise->cue.rise = it.moved.size() + it.crates.size() - 1;
                   return noise;
                 },
                 [&](const Blocked& it) {
                   return it.by.empty() && it.crates.empty() ? Result{} : at(it.seat, Sound::refused);
                 },
                 [&](const WentOut& it) { return at(it.seat, Sound::out); },
                 [&](const Revived& it) { return at(it.seat, Sound::revive); },
                 [&](const Strained& it) { return at(it.seat, Sound::strain); },
                 [&](const Locked& it) { return it.sank ? at(it.seat, Sound::splash) : Result{}; },
                 [&](const Winched& it) { return by_crate(it.crate, Sound::winch); },
                 [&](const Cracked& it) { return by_crate(it.crate, Sound::crack); },
                 [&](const RamWarned& it) { return by_crate(it.crate, Sound::ram_warning); },
                 [&](const Rammed& it) { return by_crate(it.crate, Sound::ram); },
                 [&](const Blasted& it) { return Result{noise_at(view, it.piece.col, Sound::blast)}; },
                 [&](const CrateLost& it) {
                   return it.broken ? Result{noise_at(view, it.piece.col, Sound::shatter)} : Result{};
                 },
                 [&](const GateSwung& it) {
                   return it.fixture < std::ssize(view.fixtures)
                              ? Result{noise_at(view, view.fixtures[it.fixture].columns.first, Sound::gate)}
                              : Result{};
                 },
                 [](const auto&) { return Result{}; }},
      event);
}

std::optional<Cue> cue_of(const Moment& moment, const View& view) {
  const auto cue = [&](Sound sound, std::int64_t rise = 0) {
    return Cue{sound, pan_of_column(view, moment.at.col), 1, static_cast<int>(rise)};
  };
  switch (moment.kind) {
    case MomentKind::clear:
      if (moment.count >= 4) return cue(Sound::big_clear);
      return cue(moment.count >= 2 ? Sound::multi_clear : Sound::clear);
    case MomentKind::streak: return cue(Sound::streak, moment.count - 2);
    case MomentKind::chain: return cue(Sound::chain, moment.count - 3);
    case MomentKind::steal: return cue(Sound::steal);
    case MomentKind::assist: return cue(Sound::assist);
    case MomentKind::delivery: return cue(Sound::delivery);
    case MomentKind::crate_lost: return cue(Sound::loss);
    case MomentKind::heave: return cue(Sound::heave);
    case MomentKind::leader: return cue(Sound::leader);
    case MomentKind::level: return cue(Sound::level);
    case MomentKind::danger:
    case MomentKind::last_life: return cue(Sound::danger);
    case MomentKind::last_seconds: return cue(Sound::second, 6 - moment.count);
    case MomentKind::lanes: return cue(Sound::lanes);
    case MomentKind::sudden_death: return cue(Sound::alarm);
    // What caused these has been heard.
    case MomentKind::points:
    case MomentKind::crack:
    case MomentKind::blast:
    case MomentKind::knockout: return std::nullopt;
    default: break;
  }
  // Any other, such as a new game's, is good news or bad.
  const CalloutEntry* callout = callout_of(moment);
  if (callout == nullptr) return std::nullopt;
  return cue(callout->color == "bad" ? Sound::loss : Sound::reward);
}

SeatSet concerned_in(const Moment& moment, std::span<const Event> events) {
  SeatSet seats;
  for (const auto seat : {moment.seat, moment.other}) {
    if (seat) seats.insert(*seat);
  }
  // A chain is also theirs who are in it, and a delivery theirs who helped.
  for (const Event& event : events) {
    const auto* push = std::get_if<Pushed>(&event);
    if (push != nullptr && (moment.kind == MomentKind::chain || moment.kind == MomentKind::heave) &&
        push->seat == moment.seat)
      seats = seats | push->moved;
    const auto* delivery = std::get_if<Delivered>(&event);
    if (delivery != nullptr && moment.kind == MomentKind::delivery && moment.seat &&
        delivery->by.contains(*moment.seat))
      seats = seats | delivery->by;
  }
  return seats;
}

void add_if_heard(std::vector<Cue>& cues, Noise noise, const Hearer& hearer) {
  if (!noise.concerned.empty() && (noise.concerned & hearer.seats).empty()) {
    const Carry carry = carry_of(noise.cue.sound);
    noise.cue.nearness = hearer.hears_everyone ? carry.to_room : carry.to_player;
  }
  if (noise.cue.nearness > 0) cues.push_back(noise.cue);
}

Mood mood_of(const View& view, const Hearer& hearer) {
  if (view.phase != Phase::playing) return {Music::calm};
  if (!view.running()) return {Music::none};
  const int left = seconds_left(view, view.tick).value_or(INT32_MAX);
  if (left <= counted_seconds || in_sudden_death(view)) return {Music::round, 1};
  // Where the level does not rise, the clock does as much.
  const int limit = view.rules.time_limit_ticks.value_or(INT32_MAX);
  const float progress = std::max(std::min(0.7F, 0.055F * static_cast<float>(view.level - 1)),
                                  0.55F * static_cast<float>(view.tick) / static_cast<float>(limit));
  const float danger = danger_of(view, hearer.hears_everyone ? SeatSet{} : hearer.seats);
  return {Music::round, std::min(1.F, progress + 0.75F * danger)};
}

bool is_won(const View& view, const Hearer& hearer) {
  if (!view.outcome || !view.outcome->festive) return false;
  const bool has_losers = view.game && view.game->rivals;
  return !has_losers || hearer.hears_everyone || !(view.outcome->winners & hearer.seats).empty();
}

}  // namespace

float pan_of_seat(const View& view, Seat seat) {
  const SeatView* found = view.find(seat);
  if (found == nullptr || found->state == SeatState::benched) return 0;
  return pan_of_column(view, (found->piece ? found->piece->col : view.lane(seat).first) + box_size / 2);
}

Sound ending_of(const View& view, const Hearer& hearer) {
  if (view.cup && view.cup->is_over()) return Sound::podium;
  return is_won(view, hearer) ? Sound::fanfare : Sound::over;
}

std::vector<Cue> RoundSounds::observe(const View& view, std::span<const Event> events,
                                      std::span<const Moment> moments, const Hearer& hearer) {
  std::vector<Cue> cues;
  for (const Event& event : events) {
    if (const auto noise = noise_of(event, view)) add_if_heard(cues, *noise, hearer);
  }
  for (const PieceLanding& landing : landings_.observe(view, events)) {
    const Cue cue{landing.is_drop() ? Sound::drop : Sound::lock,
                  pan_of_column(view, landing.piece.col + box_size / 2)};
    add_if_heard(cues, {cue, {landing.seat}}, hearer);
  }
  for (const Moment& moment : moments) {
    if (const auto cue = cue_of(moment, view))
      add_if_heard(cues, {*cue, concerned_in(moment, events)}, hearer);
  }
  // The nearest first, since a crowd's last are left out.
  std::ranges::stable_sort(cues, std::greater{}, &Cue::nearness);
  if (std::exchange(countdown_, view.countdown) != view.countdown && view.phase == Phase::playing &&
      !view.paused)
    cues.push_back({countdown_ > 0 ? Sound::count : Sound::go});
  if (std::exchange(phase_, view.phase) == Phase::playing && view.phase == Phase::over)
    cues.push_back({ending_of(view, hearer)});
  mood_ = mood_of(view, hearer);
  return cues;
}

void RoundSounds::forget() {
  landings_ = {};
  phase_.reset();
}

}  // namespace interlace
