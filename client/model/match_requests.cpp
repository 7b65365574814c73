#include <algorithm>

#include "client/model/match.hpp"
#include "common/base/text.hpp"

// What a Match asks of the server. What it hears is in match.cpp.

namespace interlace {
namespace {

constexpr std::size_t most_unsaid_lines = 8;
/// Until then, a state that has the wanted rules may be from before the edits that went away and back.
constexpr Duration rules_settle_time = 1s;
constexpr Duration longest_wait_for_rules = 10s;
/// It keeps slides across a wide board within the server's 240 actions a second.
constexpr Duration rest_after_sliding_a_cell = 6ms;

}  // namespace

Readiness Match::readiness() const {
  Readiness readiness;
  for (const SeatView& seat : view().seats) {
    if (seat.bot || (!is_present(seat) && !lineup_.seats().contains(seat.seat))) continue;
    ++readiness.people;
    if (seat.ready) ++readiness.ready;
  }
  return readiness;
}

std::optional<int> Match::pauses_left() const {
  if (is_host()) return std::nullopt;
  int most = 0;
  for (const Seat number : lineup_.seats()) {
    if (const SeatView* seat = view().find(number)) most = std::max(most, seat->pauses_left);
  }
  return most;
}

bool Match::is_ready() const {
  return is_seated() && std::ranges::all_of(lineup_.players(), [&](const LocalPlayer& player) {
           const SeatView* seat = view().find(player.seat);
           return seat != nullptr && seat->ready;
         });
}

void Match::set_ready(bool ready) {
  for (const Seat seat : lineup_.seats()) link_->send(Ready{seat, ready});
}

void Match::start() {
  if (view().phase == Phase::over) link_->send(Reset{.if_over = true});
  send_late_names();
  link_->send(Start{});
}

void Match::follow_shelf() {
  follows_shelf_ = true;
  link_->send(ListShelf{});
}

void Match::offer_stage(std::string_view text) {
  // The server says why it is too long, and needs only a byte too many for that.
  const std::u32string letters = to_utf32(text.substr(0, max_stage_text + 1));
  std::u32string_view rest = letters;
  for (; rest.size() > stage_text_part; rest.remove_prefix(stage_text_part))
    link_->send(StageText{to_utf8(rest.substr(0, stage_text_part))});
  link_->send(OfferStage{to_utf8(rest)});
}

void Match::open_to_network() {
  if (is_networked()) return;
  urls_ = link_->open_to_network();
  join_addresses_ = link_->join_addresses();
  happenings_.any = true;
}

void Match::admit_strangers(bool admit) {
  admits_strangers_ = admit;
  link_->send(SetOpen{admit});
}

void Match::say(std::string text) {
  if (!reconnecting_) {
    link_->send(Say{std::move(text)});
  } else if (unsaid_.size() < most_unsaid_lines) {
    unsaid_.push_back(std::move(text));
  }
}

void Match::configure(const Rules& rules, Time now) {
  const RulesChange change = change_between(this->rules(), rules);
  link_->send(Configure{change, std::nullopt});
  wanted_rules_ = changed(this->rules(), change);
  game_ = Shared{brief_of(*wanted_rules_)};
  configured_ = now;
}

void Match::settle_rules(Time now) {
  if (!wanted_rules_) return;
  const Duration wait = *wanted_rules_ == view().rules ? rules_settle_time : longest_wait_for_rules;
  if (is_host() && view().phase == Phase::lobby && now - configured_ < wait) return;
  forget_wanted_rules();
}

void Match::forget_wanted_rules() {
  wanted_rules_.reset();
  if (view().game) game_ = view().game;
  happenings_.any = true;
}

void Match::play(Move move, Time now) {
  const LocalPlayer* player = lineup().with_layout(move.layout);
  if (player == nullptr || !board().running() || reconnecting_ || trouble_) return;
  const Seat seat = player->seat;
  if (move.action == Action::drop && now < no_drop_until_[seat]) return;
  int steps = move.slides ? steps_of_slide(board(), seat, move.action) : 1;
  if (now < no_slide_until_[seat]) steps = std::min(steps, 1);
  if (steps > 1) no_slide_until_[seat] = now + steps * rest_after_sliding_a_cell;
  for (; steps > 0; --steps) play_once(seat, move.action);
}

void Match::play_once(Seat seat, Action action) {
  auto [message, events] = (yard_ ? *yard_ : prediction_).play(seat, action);
  if (action == Action::drop && !yard_) dropped_serial_[seat] = message.serial.value_or(0);
  link_->send(message);
  std::ranges::move(events, std::back_inserter(happenings_.events));
  happenings_.steered.insert(seat);
  happenings_.any = true;
}

void Match::add_player(Layout layout, const std::string& name) {
  if (!lineup_.is_free(layout) || reconnecting_) return;
  lineup_.expect(layout, name);
  link_->send(Sit{name});
}

void Match::rename(Seat seat, const std::string& name) {
  lineup_.rename(seat, name);
  late_names_.insert(seat);
  if (view().phase == Phase::lobby && !reconnecting_) send_late_names();
}

void Match::send_late_names() {
  for (const LocalPlayer& player : lineup_.players()) {
    if (!late_names_.contains(player.seat)) continue;
    link_->send(Rename{player.seat, player.name});
    renamed_.insert(player.seat);
  }
  late_names_ = {};
}

}  // namespace interlace
