#include "client/desktop/sdl_gamepads.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "client/desktop/sdl_joystick.hpp"

namespace interlace {
namespace {

bool start_gamepads() {
  // SDL has no window here, by which to judge the focus or to get Windows' messages.
  SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
  SDL_SetHint("SDL_JOYSTICK_THREAD", "1");
  // Over Bluetooth these rumble only if asked to.
  SDL_SetHint("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "1");
  SDL_SetHint("SDL_JOYSTICK_HIDAPI_PS5_RUMBLE", "1");
  return start_sdl(SDL_INIT_GAMECONTROLLER);
}

}  // namespace

SdlGamepads::SdlGamepads() : started_(start_gamepads()) {}

SdlGamepads::~SdlGamepads() {
  joysticks_.clear();
  if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::vector<InputEvent> SdlGamepads::poll(Time now) {
  if (!started_) return {};
  for (SDL_Event event{}; SDL_PollEvent(&event) != 0;) take(event, now);
  if (std::exchange(must_look_, false)) look_for_new();
  for (const auto& joystick : joysticks_) {
    const auto again = joystick->repeat(now);
    if (again && joystick->info().model != listened_to_) events_.push_back(*again);
  }
  return std::exchange(events_, {});
}

std::optional<PadInfo> SdlGamepads::info(int pad) const {
  const SdlJoystick* joystick = with_number(pad);
  return joystick != nullptr ? std::optional{joystick->info()} : std::nullopt;
}

std::optional<std::string> SdlGamepads::name_of(const std::string& model) const {
  for (const auto& joystick : joysticks_) {
    if (joystick->info().model == model) return joystick->info().name;
  }
  return std::nullopt;
}

std::string SdlGamepads::mapping_of(const std::string& model) const {
  const std::unique_ptr<char, decltype(&SDL_free)> whole{
      SDL_GameControllerMappingForGUID(SDL_JoystickGetGUIDFromString(model.c_str())), SDL_free};
  std::string mapping = whole ? whole.get() : "";
  for (int field = 0; field < 2; ++field) mapping.erase(0, mapping.find(',') + 1);
  return mapping;
}

void SdlGamepads::rumble(int pad) {
  if (SdlJoystick* joystick = with_number(pad)) joystick->rumble();
}

void SdlGamepads::listen(const std::string& model) {
  listened_to_ = model;
  for (const auto& joystick : joysticks_) joystick->settle();
}

void SdlGamepads::learn(const std::string& model, const std::string& mapping) {
  // The star keeps the joystick's own name.
  if (!started_ || SDL_GameControllerAddMapping(fmt::format("{},*,{},", model, mapping).c_str()) < 0) return;
  taught_.insert(model);
  for (const auto& joystick : joysticks_) {
    if (joystick->info().model == model) joystick->stop_being_gamepad();
  }
  must_look_ = true;
}

SdlJoystick* SdlGamepads::with_number(int pad) const {
  const auto found = std::ranges::find(joysticks_, pad, &SdlJoystick::number);
  return found != joysticks_.end() ? found->get() : nullptr;
}

SdlJoystick* SdlGamepads::with_instance(int instance) const {
  const auto found = std::ranges::find(joysticks_, instance, &SdlJoystick::instance);
  return found != joysticks_.end() ? found->get() : nullptr;
}

void SdlGamepads::take(const SDL_Event& event, Time now) {
  using Kind = InputEvent::Kind;
  if (event.type == SDL_JOYDEVICEADDED || event.type == SDL_JOYDEVICEREMOVED) must_look_ = true;
  if (event.type < SDL_JOYAXISMOTION || event.type > SDL_CONTROLLERBUTTONUP ||
      event.type == SDL_JOYDEVICEADDED)
    return;
  // All these events have their instance in the same place.
  SdlJoystick* joystick = with_instance(event.jdevice.which);
  if (joystick == nullptr) return;
  const auto number = joystick->number();
  if (event.type == SDL_JOYDEVICEREMOVED) {
    if (number) events_.push_back({.kind = Kind::pad_gone, .device = *number});
    std::erase_if(joysticks_, [&](const auto& it) { return it.get() == joystick; });
    return;
  }
  const bool is_heard = joystick->info().model == listened_to_;
  for (InputEvent& input : joystick->translate(event, now)) {
    if (!is_heard || input.kind == Kind::release) events_.push_back(std::move(input));
  }
  if (is_heard) {
    if (auto input = joystick->raw_press(event))
      events_.push_back({.kind = Kind::raw_press, .key = std::move(*input)});
  } else if (event.type == SDL_JOYBUTTONDOWN && !joystick->is_mapped()) {
    events_.push_back({.kind = Kind::unknown_pad, .key = joystick->info().model});
  }
}

void SdlGamepads::look_for_new() {
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    if (with_instance(SDL_JoystickGetDeviceInstanceID(index)) != nullptr) continue;
    if (SDL_Joystick* opened = SDL_JoystickOpen(index))
      joysticks_.push_back(std::make_unique<SdlJoystick>(opened));
  }
  for (const auto& joystick : joysticks_) {
    if (!joystick->number() && joystick->is_mapped()) give_number(*joystick);
  }
}

/// One that comes back gets its number again, and so its seat. Any other gets the lowest.
void SdlGamepads::give_number(SdlJoystick& joystick) {
  const std::string model = joystick.info().model;
  std::optional<int> number;
  for (int pad = 0; pad < max_pads; ++pad) {
    const bool is_better = !number || (last_models_[pad] == model && last_models_[*number] != model);
    if (is_better && with_number(pad) == nullptr) number = pad;
  }
  if (!number || !joystick.become_gamepad(*number, free_id(model), taught_.contains(model))) return;
  last_models_[*number] = model;
  events_.push_back({.kind = InputEvent::Kind::pad_came, .device = *number});
}

std::string SdlGamepads::free_id(const std::string& model) const {
  std::string id = model;
  const auto has_it = [&](const auto& joystick) { return joystick->number() && joystick->info().id == id; };
  for (int twin = 2; std::ranges::any_of(joysticks_, has_it); ++twin) id = fmt::format("{}-{}", model, twin);
  return id;
}

}  // namespace interlace
