#include "client/desktop/sfml_devices.hpp"

#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <sstream>

#include "client/desktop/system.hpp"
#include "common/base/text.hpp"
#include "common/system/platform.hpp"

namespace interlace {
namespace {

class SfmlDevices final : public Devices {
 public:
  SfmlDevices() {
    // SFML has no way to ask for a device but to try, and tells of failure only in its error stream.
    std::ostringstream complaints;
    std::streambuf* const usual = sf::err().rdbuf(complaints.rdbuf());
    platform::without_stderr([&] {
      voices_ = std::make_unique<std::array<Voice, sound_count>>();
      if (!complaints.str().empty()) voices_.reset();
    });
    sf::err().rdbuf(usual);
    for (int index = 0; voices_ && index < sound_count; ++index) {
      Voice& voice = (*voices_)[index];
      const std::vector<std::int16_t> samples = synthesise(static_cast<Sound>(index));
      if (voice.buffer.loadFromSamples(samples.data(), samples.size(), 1, sample_rate))
        voice.sound.setBuffer(voice.buffer);
    }
  }

  std::string clipboard() override {
    const sf::String text = sf::Clipboard::getString();
    return to_utf8(std::u32string{text.begin(), text.end()});
  }

  void play(Sound sound, int volume) override {
    if (!voices_) return;
    Voice& voice = (*voices_)[static_cast<int>(sound)];
    const Time now = platform::now();
    // A held key asks thirty times a second, which would be a buzz.
    if (now - voice.started < (sound == Sound::refused ? 400ms : 60ms)) return;
    voice.started = now;
    voice.sound.setVolume(real(volume));
    voice.sound.play();
  }

 private:
  struct Voice {
    sf::SoundBuffer buffer;
    sf::Sound sound;
    Time started;
  };

  std::unique_ptr<std::array<Voice, sound_count>> voices_;
};

}  // namespace

std::unique_ptr<Devices> sfml_devices() {
  return std::make_unique<SfmlDevices>();
}

}  // namespace interlace
