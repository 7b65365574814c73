#pragma once

#include <array>
#include <memory>
#include <set>
#include <string>
#include <vector>

#include "client/input/gamepads.hpp"
#include "client/input/input_event.hpp"
#include "common/base/time.hpp"

union SDL_Event;

namespace interlace {

class SdlJoystick;

/// The gamepads as SDL's game-controller API reads them. It knows where most models have their buttons, and a
/// joystick that it does not know moves nothing until it has been taught.
class SdlGamepads final : public Gamepads {
 public:
  SdlGamepads();
  ~SdlGamepads() override;

  /// What has happened since the last call.
  std::vector<InputEvent> poll(Time now);

  std::optional<PadInfo> info(int pad) const override;
  std::optional<std::string> name_of(const std::string& model) const override;
  std::string mapping_of(const std::string& model) const override;
  void rumble(int pad) override;
  void listen(const std::string& model) override;
  void learn(const std::string& model, const std::string& mapping) override;

 private:
  SdlJoystick* with_number(int pad) const;
  SdlJoystick* with_instance(int instance) const;
  void take(const SDL_Event& event, Time now);
  void look_for_new();
  void give_number(SdlJoystick& joystick);
  std::string free_id(const std::string& model) const;

  bool started_;
  bool must_look_ = true;
  std::vector<std::unique_ptr<SdlJoystick>> joysticks_;
  std::array<std::string, max_pads> last_models_;
  std::set<std::string> taught_;
  std::string listened_to_;
  std::vector<InputEvent> events_;
};

}  // namespace interlace
