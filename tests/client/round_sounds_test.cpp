#include "client/audio/round_sounds.hpp"

#include <algorithm>
#include <map>

#include "client/screens/screens.hpp"
#include "tests/client/listening.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

const Hearer first_player{{0}};
const Hearer whole_room{.hears_everyone = true};

/// With the moments that a server would send.
struct ServedSounds {
  std::vector<Cue> observe(View view, const std::vector<Event>& events, const Hearer& hearer) {
    const std::vector<Moment> moments = finder.observe(view, events);
    return sounds.observe(view, events, moments, hearer);
  }

  MomentFinder finder;
  RoundSounds sounds;
};

std::vector<Cue> cues_between(const View& before, const View& after, const std::vector<Event>& events,
                              const Hearer& hearer) {
  ServedSounds sounds;
  sounds.observe(before, {}, hearer);
  return sounds.observe(after, events, hearer);
}

Sound ending_in(View view, const Hearer& hearer) {
  present(view);
  return ending_of(view, hearer);
}

std::vector<Sound> sounds_in(const std::vector<Cue>& cues) {
  std::vector<Sound> sounds(cues.size());
  std::ranges::transform(cues, sounds.begin(), &Cue::sound);
  return sounds;
}

Mood mood_in(const View& view) {
  ServedSounds served;
  served.observe(view, {}, first_player);
  return served.sounds.mood();
}

/// Every seat has a piece, at the top of its lane.
View falling_crowd(int players, const Rules& rules = {}) {
  View view = crowd(players, rules);
  for (SeatView& seat : view.seats) seat.piece = Piece{.col = view.lane(seat.seat).first};
  return view;
}

}  // namespace

TEST_CASE("each event and moment has its sound") {
  const View view = falling_crowd(4);
  const auto heard = [&](const Event& event) {
    return sounds_in(cues_between(view, view, {event}, first_player));
  };
  using Sounds = std::vector<Sound>;
  CHECK(heard(Locked{0, Piece{}}) == Sounds{Sound::lock});
  CHECK(heard(Locked{0, Piece{.row = 10}}) == Sounds{Sound::drop});
  CHECK(heard(Cleared{0, {9}}) == Sounds{Sound::clear});
  CHECK(heard(Cleared{0, {8, 9}}) == Sounds{Sound::multi_clear});
  CHECK(heard(Cleared{0, {6, 7, 8, 9}}) == Sounds{Sound::big_clear});
  CHECK(heard(Pushed{2, Action::left, {0, 1}}) == Sounds{Sound::push, Sound::chain});
  CHECK(heard(Stole{1, 0}) == Sounds{Sound::steal});
  CHECK(heard(Assisted{0, 1}) == Sounds{Sound::assist});
  CHECK(heard(Delivered{.by = {0}}) == Sounds{Sound::delivery});
  CHECK(heard(Blocked{0, Action::left, {1}}) == Sounds{Sound::refused});
  CHECK(heard(Blocked{0, Action::left}).empty());
  CHECK(heard(CrateLost{}) == Sounds{Sound::loss});
  CHECK(heard(LifeWon{}) == Sounds{Sound::reward});
  View later = view;
  later.level = 2;
  CHECK(sounds_in(cues_between(view, later, {}, first_player)) == Sounds{Sound::level});
}

TEST_CASE("a spectator hears pushes where they are, and a player only their own") {
  const View view = falling_crowd(6);
  const std::vector<Event> pushes{Pushed{0, Action::right, {1}}, Pushed{5, Action::left, {4}}};
  const auto cues = cues_between(view, view, pushes, whole_room);
  REQUIRE(sounds_in(cues) == std::vector{Sound::push, Sound::push});
  CHECK(cues[0].pan < -0.5F);
  CHECK(cues[1].pan > 0.5F);
  CHECK(cues_between(view, view, pushes, {{4}}) == std::vector{Cue{Sound::push, cues[1].pan}});
  CHECK(cues_between(view, view, pushes, {{2}}).empty());
}

TEST_CASE("64 players are not a din on the projector, and their pushes are still heard") {
  const View view = falling_crowd(max_seats);
  ServedSounds sounds;
  Studio studio;
  std::map<Sound, int> played;
  int all = 0;
  for (int tick = 0; tick < 5 * ticks_per_second; ++tick) {
    const Seat seat = tick % (max_seats - 1);
    std::vector<Event> events{Pushed{seat, Action::right, {seat + 1}}, Locked{seat, Piece{.row = tick % 4}}};
    if (tick % 10 == 0)
      events.insert(events.end(), {Stole{seat, seat + 1}, Assisted{seat, seat + 1}, WentOut{seat}});
    for (const Cue& cue : sounds.observe(view, events, whole_room)) {
      if (!studio.mixer.play(cue)) continue;
      ++played[cue.sound];
      ++all;
    }
    studio.record(1.0 / ticks_per_second);
  }
  CHECK(all <= 5 * 8);
  CHECK(played[Sound::push] >= 5 * 2);
  CHECK(peak_of(studio.samples) < audio::ceiling / 1.5F);
}

TEST_CASE("winners and the projector get the fanfare, and the others the losers' tune") {
  View versus = crowd_in(Phase::over, 3, {.mode = Mode::versus});
  CHECK(ending_in(versus, whole_room) == Sound::over);
  versus.seats[1].score = 100;
  CHECK(ending_in(versus, {{1}}) == Sound::fanfare);
  CHECK(ending_in(versus, {{0, 1}}) == Sound::fanfare);
  CHECK(ending_in(versus, {{0, 2}}) == Sound::over);
  CHECK(ending_in(versus, {{0}, true}) == Sound::fanfare);
  versus.cup = Shared<Cup>{{.rounds = 3, .played = 2}};
  CHECK(ending_in(versus, first_player) == Sound::over);
  versus.cup = Shared<Cup>{{.rounds = 3, .played = 3}};
  CHECK(ending_in(versus, first_player) == Sound::podium);

  View tug = crowd_in(Phase::over, 2, rules_of(Preset::tug));
  CHECK(ending_in(tug, whole_room) == Sound::over);
  tug.teams[tug.seats[1].team.value()].score = 100;
  CHECK(ending_in(tug, {{1}}) == Sound::fanfare);
  CHECK(ending_in(tug, first_player) == Sound::over);

  View together = crowd_in(Phase::over, 1);
  CHECK(ending_in(together, whole_room) == Sound::over);
  together.score = 100;
  CHECK(ending_in(together, first_player) == Sound::fanfare);

  View sprint = crowd_in(Phase::over, 1, {.goal_rows = 40});
  sprint.lines = 39;
  CHECK(ending_in(sprint, first_player) == Sound::over);
  sprint.lines = 40;
  CHECK(ending_in(sprint, first_player) == Sound::fanfare);
}

TEST_CASE("the music tightens with the level, a high stack and the clock") {
  View view = falling_crowd(1);
  CHECK(mood_in(view) == Mood{Music::round, 0});
  view.level = 6;
  const float at_level = mood_in(view).tension;
  CHECK(at_level > 0.2F);
  view.board.set({4, view.lane(0).first}, Tile::unowned);
  CHECK(mood_in(view).tension > at_level + 0.5F);

  View timed = falling_crowd(1, {.time_limit_ticks = 60 * ticks_per_second});
  timed.tick = 50 * ticks_per_second - 1;
  View later = timed;
  ++later.tick;
  CHECK(sounds_in(cues_between(timed, later, {}, first_player)) == std::vector{Sound::second});
  CHECK(mood_in(timed).tension < 1);
  CHECK(mood_in(later).tension == 1);
}

TEST_CASE("the window's music follows the lobby, the countdown, the round, a pause and the results") {
  Rig rig;
  CHECK(rig.ambience == Ambience{{Music::calm}, 60, 40});
  View view = crowd_in(Phase::lobby, 2, {.mode = Mode::versus});
  rig.join(view, keyboard_players(1, {}), {0});
  const auto music_after = [&](const auto& change) {
    change();
    rig.hear(view);
    return rig.ambience.mood.music;
  };
  CHECK(music_after([] {}) == Music::calm);
  view.countdown = 1;
  CHECK(music_after([&] { view.phase = Phase::playing; }) == Music::none);
  CHECK(music_after([&] { view.countdown = 0; }) == Music::round);
  CHECK(music_after([&] { view.paused = true; }) == Music::none);
  CHECK(music_after([&] { rig.app().open(settings_screen(rig.app(), {})); }) == Music::calm);
  view.paused = false;
  view.seats[0].score = 1;
  CHECK(music_after([&] { view.phase = Phase::over; }) == Music::calm);
  CHECK(rig.heard == std::vector{Sound::count, Sound::go, Sound::leader, Sound::fanfare});
}

TEST_CASE("a replay has the round's music while it plays, and its effects") {
  Rig rig;
  const auto file = rig.folder().write(
      "round.jsonl",
      R"({"format": 1, "players": ["Solo"]} {"tick": 20, "seat": 0, "action": "drop"} {"tick": 600})");
  rig.app().open(replay_screen(rig.app(), file));
  REQUIRE(rig.comes_to_show("Pause"));
  for (int frame = 0; frame < 10; ++frame) rig.wait(50ms);
  CHECK(rig.heard == std::vector{Sound::drop});
  CHECK(rig.ambience.mood.music == Music::round);
  rig.tap({"Space"});
  CHECK(rig.ambience.mood.music == Music::none);
}

TEST_CASE("one who had turned the sound off hears no music until they ask for it") {
  Rig rig{{}, R"({"format": 1, "volume": 0})"};
  CHECK(rig.ambience.is_muted());
  rig.click("Settings");
  rig.click("Effects");
  rig.tap({"Right"});
  CHECK(rig.ambience.sound_volume > 0);
  CHECK(rig.ambience.music_volume == 0);
  rig.tap({"Down", "Right", "Right"});
  CHECK(rig.ambience.music_volume == 20);
  CHECK(rig.comes_to_save([](const Settings& saved) { return saved.music_volume == 20; }));
}

}  // namespace interlace::test
