#pragma once

#include <memory>

#include "client/audio/sounds.hpp"

namespace interlace {

/// Streams a mixer to the sound device, which is open only while a volume is up. With no device it is silent,
/// on the terminal too.
class Speakers {
 public:
  Speakers();
  Speakers(const Speakers&) = delete;
  Speakers& operator=(const Speakers&) = delete;
  ~Speakers();

  void set(const Ambience& ambience);
  void play(const Cue& cue);

 private:
  struct Stream;

  std::unique_ptr<Stream> stream_;
};

}  // namespace interlace
