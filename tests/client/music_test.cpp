#include <algorithm>
#include <set>

#include "client/audio/band.hpp"
#include "common/base/bad_value.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

void play_for(audio::Band& band, Mood mood, float seconds) {
  for (int blocks = static_cast<int>(seconds / audio::block_seconds); blocks > 0; --blocks)
    band.next_block(mood);
}

bool is_in_chord(const audio::Bar& bar, int pitch) {
  return std::ranges::any_of(bar.chord, [&](int other) { return other % 12 == pitch % 12; });
}

}  // namespace

TEST_CASE("a line of notes has names, places in a chord, rests and lengths") {
  std::vector<audio::Note> notes;
  const std::vector chord{48, 55};
  CHECK(audio::read_notes("A4:2 .:3 C#5+1' . 0", {}, chord, notes) == 8);
  std::vector<std::array<int, 3>> read;
  read.reserve(notes.size());
  for (const audio::Note& note : notes) read.push_back({note.step, note.steps, note.pitch});
  CHECK(read == std::vector<std::array<int, 3>>{{0, 2, 69}, {5, 1, 73}, {5, 1, 67}, {7, 1, 48}});
  for (const char* wrong : {"H4", "A", "2", "A4:x", "A4:-1", "+A4", "'"}) {
    INFO(wrong);
    CHECK_THROWS_AS(audio::read_notes(wrong, {}, chord, notes), BadValue);
  }
}

TEST_CASE("each theme lasts minutes, and its melodies fit their chords") {
  const audio::Theme& theme = audio::theme_of(GENERATE(Music::calm, Music::round));
  CHECK(static_cast<float>(theme.bars.size() * 4) / theme.fastest > 3);
  const std::set white_keys{0, 2, 4, 5, 7, 9, 11};
  for (std::size_t index = 0; index < theme.bars.size(); ++index) {
    const audio::Bar& bar = theme.bars[index];
    for (const audio::Note& note : bar.melody) {
      INFO("bar " << index << ", step " << note.step);
      if (is_in_chord(bar, note.pitch)) continue;
      // Any other note is of the key, and passes: it is short, off the first beat, and if it rubs, shorter
      // still.
      CHECK(white_keys.contains(note.pitch % 12));
      CHECK(note.step > 0);
      CHECK(note.steps <= (is_in_chord(bar, note.pitch - 1) ? 3 : 4));
    }
  }
}

TEST_CASE("every bar of the round's theme has more notes at each rise in tension") {
  for (const audio::Bar& bar : audio::theme_of(Music::round).bars) {
    const auto notes_at = [&](float tension) {
      return std::ranges::count_if(
          bar.backing, [&](const audio::Note& note) { return tension >= note.from && tension < note.until; });
    };
    REQUIRE(notes_at(0) > 0);
    REQUIRE(notes_at(0.5F) > notes_at(0));
    REQUIRE(notes_at(1) > notes_at(0.5F));
  }
}

TEST_CASE("tension quickens the round's theme, and the next round begins with another tune") {
  audio::Band easy;
  audio::Band tight;
  play_for(easy, {Music::round, 0}, 3.2F);
  play_for(tight, {Music::round, 1}, 3.2F);
  CHECK(easy.bar_of(Music::round) == 1);
  CHECK(tight.bar_of(Music::round) == 2);
  play_for(easy, {Music::none}, 0.01F);
  play_for(easy, {Music::round}, 0.01F);
  CHECK(easy.bar_of(Music::round) == 1);
  play_for(easy, {Music::calm}, 0.01F);
  play_for(easy, {Music::round}, 0.01F);
  CHECK(easy.bar_of(Music::round) == 16);
}

}  // namespace interlace::test
