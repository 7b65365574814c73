#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "client/audio/sounds.hpp"

// The sounds and the music, read from the files that the page plays too. docs/content.md has their notation.

namespace interlace::audio {

/// A sine wave whose phase is modulated by another, or else a band of noise. Times are in seconds, and but
/// for the attack each is the time constant of an exponential.
struct Instrument {
  float level = 0;       // the peak, up to 1
  float ratio = 1;       // of the modulator's frequency to the note's
  float bright = 0;      // the depth of modulation at first
  float dull = 0;        // and in the end
  float bend = 0;        // semitones from which the pitch slides home
  float settle = 0.15F;  // of the depth and the pitch
  float attack = 0.003F;
  float decay = 2;  // while it is held
  float release = 0.04F;
  float noise = 0;  // the narrowness (Q) of the band, or 0 for a tone
};

struct Note {
  Instrument instrument;
  int step = 0;
  int steps = 1;
  int pitch = 0;  // 69 is A4
  float pan = 0;
  float from = 0;  // the tensions between which it is played
  float until = 2;
};

/// The notes of one sound.
struct Phrase {
  float step_seconds = 0;
  int steps = 0;
  std::vector<Note> notes;

  float seconds() const { return step_seconds * static_cast<float>(steps); }
  /// The music makes way for it.
  bool is_jingle() const { return seconds() > 1; }
};

inline constexpr int steps_per_beat = 4;
inline constexpr int steps_per_bar = 16;

struct Bar {
  std::vector<int> chord;
  std::vector<Note> melody;
  std::vector<Note> backing;
};

struct Theme {
  float slowest = 0;  // beats a minute
  float fastest = 0;
  std::vector<Bar> bars;
};

const Phrase& phrase_of(Sound sound);
/// Not for Music::none.
const Theme& theme_of(Music music);

/// Adds the notes of a line such as "C5:2 . E5+G5", each otherwise `like` that, and returns its length in
/// steps. Throws BadValue.
int read_notes(std::string_view line, const Note& like, std::span<const int> chord, std::vector<Note>& notes);

}  // namespace interlace::audio
