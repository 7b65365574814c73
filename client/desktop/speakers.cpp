#include "client/desktop/speakers.hpp"

#include <mutex>

#include "client/audio/mixer.hpp"
#include "client/desktop/sdl.hpp"
#include "client/desktop/system.hpp"

namespace interlace {
namespace {

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): ALSA calls it so.
void ignore_complaint(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                      const char* /*format*/, ...) {}

/// ALSA writes to the terminal at each late buffer, and each time that SDL looks for devices in vain.
void hush_alsa() {
  static void* const library = SDL_LoadObject("libasound.so.2");
  void* const set_handler =
      library != nullptr ? SDL_LoadFunction(library, "snd_lib_error_set_handler") : nullptr;
  if (set_handler != nullptr)
    reinterpret_cast<int (*)(decltype(&ignore_complaint))>(set_handler)(ignore_complaint);
}

}  // namespace

struct Speakers::Stream {
  /// 11 ms.
  static constexpr Uint16 buffer_size = 512;

  Stream() {
    hush_alsa();
    const SDL_AudioSpec wanted{.freq = audio::sample_rate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = buffer_size,
                               .callback = fill,
                               .userdata = this};
    platform::without_stderr([&] {
      started = start_sdl(SDL_INIT_AUDIO);
      if (started) device = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    });
    if (device != 0) SDL_PauseAudioDevice(device, 0);
  }
  Stream(const Stream&) = delete;
  Stream& operator=(const Stream&) = delete;
  ~Stream() {
    // SDL asks for samples until then, so the mixer and its mutex must outlast this.
    if (device != 0) SDL_CloseAudioDevice(device);
    // Otherwise this would end the events, which the gamepads need.
    if (started) SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }

  /// On SDL's thread.
  static void SDLCALL fill(void* self, Uint8* bytes, int size) {
    auto& stream = *static_cast<Stream*>(self);
    const std::scoped_lock lock{stream.mutex};
    stream.mixer.fill({reinterpret_cast<audio::Stereo*>(bytes), size / sizeof(audio::Stereo)});
  }

  std::mutex mutex;
  audio::Mixer mixer;
  bool started = false;
  SDL_AudioDeviceID device = 0;
};

Speakers::Speakers() = default;
Speakers::~Speakers() = default;

void Speakers::set(const Ambience& ambience) {
  if (!stream_ && ambience.is_muted()) return;
  if (!stream_) stream_ = std::make_unique<Stream>();
  std::unique_lock lock{stream_->mutex};
  stream_->mixer.set(ambience);
  const bool is_needless = stream_->mixer.has_faded_out();
  lock.unlock();
  if (is_needless) stream_.reset();
}

void Speakers::play(const Cue& cue) {
  if (!stream_ || stream_->device == 0) return;
  const std::scoped_lock lock{stream_->mutex};
  stream_->mixer.play(cue);
}

}  // namespace interlace
