#include "client/screens/round/steering.hpp"

#include "client/audio/round_sounds.hpp"

namespace interlace {

std::optional<Binding> Steering::binding_for(const InputEvent& event) const {
  return binding_of(event, match_->lineup().layouts(), app_->keymap().controls());
}

void Steering::follow(const InputEvent& event, Time now) {
  held_.take(event, binding_for(event), app_->settings(), now);
  early_.follow_release(event);
}

void Steering::take(const InputEvent& event, Time now) {
  follow(event, now);
  const auto binding = binding_for(event);
  const SeatView* seat = binding ? seat_of(binding->layout) : nullptr;
  if (seat == nullptr) return;
  // The key that brings back an idle player does nothing else.
  if (!has_piece(binding->layout) && !seat->away) early_.keep(*binding, event.key, now);
  play(*binding, now);
}

void Steering::update(Time now) {
  while (const auto binding = early_.take_due([&](Layout layout) { return has_piece(layout); }, now))
    play(*binding, now);
  for (const Move move : held_.repeats(app_->settings(), now)) match_->play(move, now);
}

void Steering::release_all() {
  held_.release_all();
  early_ = {};
}

void Steering::rumble(std::span<const Event> events) const {
  if (!app_->settings().rumble) return;
  SeatSet in_push;
  for (const Event& event : events) {
    if (const auto* push = std::get_if<Pushed>(&event)) in_push = in_push | push->moved | SeatSet{push->seat};
    const auto* refusal = std::get_if<Blocked>(&event);
    if (refusal != nullptr && !PieceSet{refusal->by, refusal->crates}.empty())
      in_push = in_push | refusal->by | SeatSet{refusal->seat};
  }
  for (const LocalPlayer& player : match_->lineup().players()) {
    if (device_of(player.layout) != keyboard && in_push.contains(player.seat))
      app_->gamepads().rumble(device_of(player.layout));
  }
}

const SeatView* Steering::seat_of(Layout layout) const {
  const LocalPlayer* player = match_->lineup().with_layout(layout);
  return player != nullptr ? match_->board().find(player->seat) : nullptr;
}

bool Steering::has_piece(Layout layout) const {
  const SeatView* seat = seat_of(layout);
  return seat != nullptr && seat->piece && match_->board().running();
}

void Steering::play(Binding binding, Time now) {
  const std::vector<Action> actions = actions_of(binding.control);
  if (!actions.empty() && actions.front() < Action::drop && has_piece(binding.layout))
    app_->play({Sound::move, pan_of_seat(match_->board(), seat_of(binding.layout)->seat)});
  for (const Action action : actions) match_->play({binding.layout, action}, now);
}

}  // namespace interlace
