#include "client/audio/hall.hpp"

namespace interlace::audio {

void Hall::reverberate(Block& block) {
  constexpr float feedback = 0.75F;
  constexpr float wetness = 0.16F;
  // Keeps a dying echo from the tiniest numbers, with which the processor is slow.
  constexpr float whisper = 1e-15F;
  for (Stereo& sample : block) {
    // The bass stays dry, or it would boom.
    const float middle = (sample.left + sample.right) / 2 + whisper;
    rumble_ += 0.04F * (middle - rumble_);
    float sum = 0;
    for (Delay& delay : delays_) {
      delay.dulled += 0.4F * (delay.samples[delay.next] - delay.dulled);
      sum += delay.dulled;
    }
    for (Delay& delay : delays_) {
      delay.samples[delay.next] = middle - rumble_ + whisper + feedback * (delay.dulled - sum / 2);
      if (++delay.next == delay.samples.size()) delay.next = 0;
    }
    sample.left += wetness * (delays_[0].dulled - delays_[3].dulled);
    sample.right += wetness * (delays_[1].dulled - delays_[2].dulled);
  }
}

}  // namespace interlace::audio
