#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "common/base/every.hpp"
#include "tests/client/listening.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

/// A jump of this height is 44 dB below full scale.
/// No instrument reaches the top of the spectrum and a click does, which is how one is found.
constexpr float faintest_click = 0.006F;
constexpr float inaudible = 0.001F;

void check_clean(Excerpt samples) {
  CHECK(peak_of(samples) <= audio::ceiling + 1e-4F);
  CHECK(click_in(samples) < faintest_click);
}

Samples alone(const Cue& cue, double seconds) {
  Studio studio;
  studio.mixer.play(cue);
  studio.record(seconds);
  return studio.samples;
}

/// How strong each semitone from C2 to C8 is in each twentieth of a second, scaled to a length of 1.
std::vector<float> fingerprint(Excerpt samples) {
  constexpr std::size_t slice = audio::sample_rate / 20;
  constexpr std::size_t stride = 4;
  std::vector<float> print;
  for (std::size_t start = 0; start + slice <= samples.size(); start += slice) {
    for (int pitch = 36; pitch <= 108; ++pitch) {
      const double hertz = 440 * std::exp2((pitch - 69) / 12.0);
      const double twice_cosine = 2 * std::cos(2 * std::numbers::pi * hertz * stride / audio::sample_rate);
      // Goertzel's algorithm.
      double last = 0;
      double before = 0;
      for (const audio::Stereo* at = &samples[start]; at < samples.data() + start + slice; at += stride) {
        const double next = at->left + twice_cosine * last - before;
        before = last;
        last = next;
      }
      print.push_back(static_cast<float>(
          std::sqrt(std::abs(last * last + before * before - twice_cosine * last * before))));
    }
  }
  const float length = std::sqrt(std::inner_product(print.begin(), print.end(), print.begin(), 0.F));
  for (float& strength : print) strength /= length;
  return print;
}

/// From the title to a round that is paused, tightens and is won, and back.
Samples changes_of_theme(double seconds_each) {
  Studio studio;
  for (const Mood mood : {Mood{Music::calm},
                          {Music::none},
                          {Music::round},
                          {Music::none},
                          {Music::round, 0.5F},
                          {Music::round, 1}}) {
    studio.set(mood);
    studio.record(seconds_each);
  }
  studio.set({Music::calm});
  studio.mixer.play({Sound::fanfare});
  studio.record(3.5 + seconds_each);
  studio.set({Music::round});
  studio.record(seconds_each);
  return studio.samples;
}

/// More than any round could ask for: every sound at every tick, over the tightest music.
Samples everything_at_once(int ticks) {
  Studio studio{{Music::round, 1}};
  for (int tick = 0; tick < ticks; ++tick) {
    for (const Sound sound : every<Sound>()) {
      if (audio::phrase_of(sound).is_jingle()) continue;
      studio.mixer.play({sound, -0.7F});
      studio.mixer.play({sound, 0.7F, 0.9F, tick % 7});
    }
    studio.record(1.0 / 60);
  }
  return studio.samples;
}

}  // namespace

TEST_CASE("the measure of clicks finds a note that is cut off") {
  Samples samples = alone({Sound::go}, 0.1);
  CHECK(click_in(samples) < faintest_click);
  const auto loud = std::ranges::find_if(samples, [](audio::Stereo it) { return it.left > 0.03F; });
  std::fill(loud + 1, samples.end(), audio::Stereo{});
  CHECK(click_in(samples) > 0.02F);
}

TEST_CASE("every sound is audible at once, has no click, and ends in silence") {
  for (const Sound sound : every<Sound>()) {
    INFO(keyword_of(sound));
    Studio studio;
    studio.record(0.05);
    REQUIRE(studio.mixer.play({sound}));
    // A streak waits for the clear that comes with it.
    CHECK(peak_of(studio.record(sound == Sound::streak ? 0.2 : 0.02)) > 0.005F);
    studio.record(audio::phrase_of(sound).seconds() + 1.5);
    CHECK(peak_of(studio.record(0.01)) < 1e-6F);
    CHECK(peak_of(studio.samples) > 0.08F);
    check_clean(studio.samples);
  }
}

TEST_CASE("no two effects sound alike") {
  std::vector<std::vector<float>> prints;
  for (const Sound sound : every<Sound>()) {
    prints.push_back(fingerprint(alone({sound}, 0.4)));
    for (std::size_t other = 0; other + 1 < prints.size(); ++other) {
      INFO(keyword_of(sound) << " and " << keyword_of(static_cast<Sound>(other)));
      CHECK(std::inner_product(prints[other].begin(), prints[other].end(), prints.back().begin(), 0.F) <
            0.9F);
    }
  }
}

TEST_CASE("a drop is heavier than a piece that settles, and a far one lighter") {
  const auto weight = [](const Cue& cue) { return level_of(alone(cue, 0.3)).left; };
  CHECK(weight({Sound::drop}) > 1.4F * weight({Sound::lock}));
  CHECK(weight({.sound = Sound::drop, .nearness = 0.45F}) < 0.5F * weight({Sound::drop}));
}

TEST_CASE("panning moves an effect and keeps its power") {
  const audio::Stereo left = level_of(alone({Sound::push, -0.7F}, 0.2));
  const audio::Stereo middle = level_of(alone({Sound::push, 0}, 0.2));
  const audio::Stereo right = level_of(alone({Sound::push, 0.7F}, 0.2));
  CHECK(left.left > 4 * left.right);
  CHECK(right.right > 4 * right.left);
  CHECK(std::abs(middle.left - middle.right) < 1e-4F);
  CHECK(std::abs(std::hypot(left.left, left.right) - std::hypot(middle.left, middle.right)) < 1e-4F);
}

TEST_CASE("a held key is not a buzz, and a stranger's sound does not take the place of one's own") {
  Studio studio;
  int refusals = 0;
  for (int repeat = 0; repeat < 30; ++repeat, studio.record(1.0 / 30))
    refusals += studio.mixer.play({Sound::refused}) ? 1 : 0;
  CHECK(refusals == 3);
  CHECK(studio.mixer.play({.sound = Sound::push, .nearness = 0.7F}));
  CHECK_FALSE(studio.mixer.play({.sound = Sound::push, .nearness = 0.7F}));
  CHECK(studio.mixer.play({Sound::push}));
}

TEST_CASE("the limiter holds every sound at once under the ceiling, without a click") {
  const Samples samples = everything_at_once(90);
  CHECK(peak_of(samples) > 0.98F * audio::ceiling);
  check_clean(samples);
}

TEST_CASE("the themes change without a click") {
  const Samples samples = changes_of_theme(0.9);
  check_clean(samples);
  CHECK(level_of(samples).left > 0.03F);
}

TEST_CASE("a pause is silent, and the music then takes up the same bar") {
  Studio studio{{Music::round}};
  const Excerpt first = studio.record(0.5);
  const std::vector<float> start = fingerprint(first.last(first.size() - 4800));
  studio.set({Music::none});
  studio.record(1);
  CHECK(peak_of(studio.record(0.1)) < inaudible);
  studio.set({Music::round});
  const Excerpt again = studio.record(0.5);
  const std::vector<float> resumed = fingerprint(again.last(again.size() - 4800));
  CHECK(std::inner_product(start.begin(), start.end(), resumed.begin(), 0.F) > 0.98F);
}

TEST_CASE("the music makes way for a fanfare, and comes back") {
  Studio studio{{Music::calm}};
  studio.mixer.play({Sound::fanfare});
  const Samples fanfare = alone({Sound::fanfare}, 3);
  CHECK(std::abs(level_of(studio.record(3)).left - level_of(fanfare).left) < 1e-5F);
  studio.record(1);
  CHECK(level_of(studio.record(0.5)).left > 0.03F);
}

TEST_CASE("each volume is its own, and at 0 fades out") {
  Studio studio{{Music::calm}};
  studio.record(0.3);
  studio.set({Music::calm}, 100, 0);
  studio.record(0.05);
  CHECK(peak_of(studio.record(0.05)) == 0);
  CHECK_FALSE(studio.mixer.has_faded_out());
  studio.mixer.play({Sound::go});
  CHECK(peak_of(studio.record(0.1)) > 0.1F);
  studio.set({Music::calm}, 0, 0);
  CHECK_FALSE(studio.mixer.has_faded_out());
  studio.record(0.05);
  CHECK(studio.mixer.has_faded_out());
  studio.set({Music::calm}, 0, 50);
  CHECK_FALSE(studio.mixer.play({Sound::clear}));
  CHECK(peak_of(studio.record(0.7)) > 0.03F);
  check_clean(studio.samples);
}

TEST_CASE("the samples do not depend on how many are taken at a time") {
  Studio whole{{Music::round, 1}};
  Studio pieces{{Music::round, 1}};
  while (pieces.samples.size() < 9000) pieces.record(0.0007);
  whole.record(0.2);
  CHECK(std::ranges::equal(pieces.samples, Excerpt{whole.samples}.first(pieces.samples.size()), {},
                           &audio::Stereo::left, &audio::Stereo::left));
}

// Run only when asked for. It writes into the current folder.
TEST_CASE("all that is heard, as files", "[.][wav]") {
  const auto keep = [](const char* name, Excerpt samples) {
    INFO(name);
    write_wav(name, samples);
    check_clean(samples);
  };
  Studio effects;
  for (const Sound sound : every<Sound>()) {
    effects.mixer.play({sound});
    effects.record(std::ceil(audio::phrase_of(sound).seconds() + 0.4));
  }
  keep("effects.wav", effects.samples);
  keep("calm.wav", Studio{{Music::calm}}.record(280));
  Studio round;
  for (int second = 0; second < 240; ++second) {
    round.set({Music::round, std::min(1.F, static_cast<float>(second) / 220)});
    round.record(1);
  }
  keep("round.wav", round.samples);
  keep("changes.wav", changes_of_theme(5));
  keep("crowd.wav", everything_at_once(600));
}

}  // namespace interlace::test
