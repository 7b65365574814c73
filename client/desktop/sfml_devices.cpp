#include "client/desktop/sfml_devices.hpp"

#include <SFML/Window/Clipboard.hpp>

#include "client/desktop/speakers.hpp"
#include "common/base/text.hpp"

namespace interlace {
namespace {

class SfmlDevices final : public Devices {
 public:
  std::string clipboard() override {
    const sf::String text = sf::Clipboard::getString();
    return to_utf8(std::u32string{text.begin(), text.end()});
  }

  void play(const Cue& cue) override { speakers_.play(cue); }
  void set_ambience(const Ambience& ambience) override { speakers_.set(ambience); }

 private:
  Speakers speakers_;
};

}  // namespace

std::unique_ptr<Devices> sfml_devices() {
  return std::make_unique<SfmlDevices>();
}

}  // namespace interlace
