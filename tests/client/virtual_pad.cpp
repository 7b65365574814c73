#include "tests/client/virtual_pad.hpp"

#include <array>

namespace interlace::test {
namespace {

constexpr int virtual_axes = 6;

std::unique_ptr<SdlGamepads> only_virtual_gamepads() {
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0001/0x0001");
  return std::make_unique<SdlGamepads>();
}

}  // namespace

PadRig::PadRig(std::string_view settings) : pads_(only_virtual_gamepads()), rig_({}, settings, pads_.get()) {
  // The hint is read as it changes. It would keep the virtual ones from being gamepads.
  SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "");
}

void PadRig::poll() {
  for (const InputEvent& event : pads_->poll(rig_.now())) rig_.take(event);
  rig_.wait({});
}

VirtualPad::VirtualPad(PadRig& rig, const PadModel& model, Sint16 axes_at) : rig_(&rig) {
  const auto count_rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
    if (low > 0) ++static_cast<VirtualPad*>(self)->rumbles;
    return 0;
  };
  const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                            .naxes = virtual_axes,
                                            .nbuttons = 16,
                                            .nhats = 1,
                                            .vendor_id = model.vendor,
                                            .product_id = model.product,
                                            .name = model.name,
                                            .userdata = this,
                                            .Rumble = count_rumble};
  const int index = SDL_JoystickAttachVirtualEx(&description);
  joystick_ = SDL_JoystickOpen(index);
  if (joystick_ == nullptr) throw std::runtime_error{SDL_GetError()};
  for (int axis = 0; axis < virtual_axes; ++axis) SDL_JoystickSetVirtualAxis(joystick_, axis, axes_at);
  if (model.mapping != nullptr) {
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick_), guid.data(), static_cast<int>(guid.size()));
    SDL_GameControllerAddMapping(fmt::format("{},*,{},", guid.data(), model.mapping).c_str());
  }
  rig.poll();
}

VirtualPad::~VirtualPad() {
  const SDL_JoystickID instance = SDL_JoystickInstanceID(joystick_);
  SDL_JoystickClose(joystick_);
  for (int index = 0; index < SDL_NumJoysticks(); ++index) {
    if (SDL_JoystickGetDeviceInstanceID(index) == instance) SDL_JoystickDetachVirtual(index);
  }
  rig_->poll();
}

void VirtualPad::tap(std::initializer_list<int> buttons) {
  for (const int button : buttons) {
    for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(joystick_, button, static_cast<Uint8>(state));
      rig_->poll();
    }
  }
}

void VirtualPad::hat(Uint8 direction) {
  SDL_JoystickSetVirtualHat(joystick_, 0, direction);
  rig_->poll();
}

void VirtualPad::flick(int axis, Sint16 position) {
  for (const Sint16 value : {position, SDL_JoystickGetAxis(joystick_, axis)}) {
    SDL_JoystickSetVirtualAxis(joystick_, axis, value);
    rig_->poll();
  }
}

}  // namespace interlace::test
