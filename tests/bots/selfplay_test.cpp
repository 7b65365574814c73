#include "server/bots/selfplay.hpp"

#include <fstream>
#include <sstream>

#include "proto/files/recording.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/files/timeline.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace interlace::test {
namespace {

constexpr int half_a_minute = 30 * ticks_per_second;

View last_view_of(const Selfplay& round) {
  return play_through(round, [](const Step&) {});
}

}  // namespace

TEST_CASE("bots keep to their pace in every second") {
  std::map<Seat, std::vector<int>> ticks;
  play_through({3, {Strength::easy, Strength::normal, Strength::hard}, 900, {}, 1}, [&](const Step& step) {
    if (const auto* act = std::get_if<Act>(&step.deed)) ticks[act->seat].push_back(step.tick);
  });
  std::vector<std::ptrdiff_t> busiest;
  for (const auto& [seat, times] : ticks) {
    busiest.push_back(0);
    for (auto first = times.begin(); first != times.end(); ++first) {
      busiest.back() =
          std::max(busiest.back(), std::ranges::upper_bound(times, *first + ticks_per_second) - first);
    }
  }
  CHECK(busiest == std::vector<std::ptrdiff_t>{3, 5, 8});
}

TEST_CASE("in co-op bots clear rows without one push") {
  Selfplay round{4, {}, half_a_minute, {}, 1};
  round.rules.time_limit_ticks = half_a_minute;
  const View last = last_view_of(round);
  CHECK(last.lines >= 15);
  for (const SeatView& seat : last.seats) CHECK(seat.tally.value().pushes_given == 0);
}

TEST_CASE("in versus the stronger bot wins") {
  const Selfplay round{2, {Strength::easy, Strength::hard}, half_a_minute, rules_of(Preset::versus), 1};
  const View last = last_view_of(round);
  CHECK(last.seats[1].score > last.seats[0].score);
}

TEST_CASE("bots deliver by pushing, heaving, turning and lifting, in trains, and through gates") {
  const auto name = GENERATE(as<std::string>{}, "first", "heave", "slot", "chandelier", "train", "crossing",
                             "plate", "door", "crank");
  const int bots = GENERATE(1, 2);
  CAPTURE(name, bots);
  Stage stage = *built_in_stage(name);
  std::erase_if(stage.crates, [&](const StageCrate& crate) { return crate.second > 3; });
  const Selfplay round{bots, {}, half_a_minute, with_stage({}, SharedStage{stage}), 1};
  CHECK(last_view_of(round).haul->delivered == std::ssize(stage.crates));
}

TEST_CASE("a bot comes behind a person who waits at a safe, and takes the front for one who does not") {
  const bool waits = GENERATE(true, false);
  Setup setup{with_stage({}, built_in_stage("heave")), 1, {{0, "Ana"}, {1, "Bot"}}};
  Game game{setup};
  game.run_until(3 * ticks_per_second);
  const auto safe = [&] { return game.view().crates.at(0); };
  while (waits && safe().behind.empty()) {
    const bool is_in_line = columns_of(game.field().piece(0), game.rules().pieces).last == 10;
    game.apply(Seat{0}, is_in_line ? Action::down : Action::right);
  }
  BotPlayers bots;
  for (int actions = 0; actions < 25; ++actions) {
    View view = game.view();
    view.seats[1].bot = true;
    view.seats[1].strength = Strength::normal;
    if (const auto action = bots.decide(view, {1}).at(0).action) game.apply(Seat{1}, *action);
  }
  CHECK(safe().handlers == (waits ? SeatSet{0, 1} : SeatSet{}));
  if (!waits) CHECK(safe().behind == SeatSet{1});
}

TEST_CASE("each stage has a recording that earns its three stars") {
  for (const SharedStage& stage : built_in_stages()) {
    CAPTURE(stage->name);
    std::ifstream in{INTERLACE_SOURCE_DIR "/tests/bots/three_stars/" + stage->name + ".jsonl"};
    RecordingReader reader{in, stage->name};
    Game game{reader.setup()};
    while (reader.play_next(game)) continue;
    CHECK(game.rules().stage == stage);
    CHECK(game.view().haul->stars == max_stars);
  }
}

TEST_CASE("in tug a team that ignores crates loses them") {
  const Selfplay round{2, {}, 1300, rules_of(Preset::tug), 1, {.habits = {Habit::stack, Habit::both}}};
  const View last = last_view_of(round);
  CHECK(last.teams[0].crates == 0);
  CHECK(last.teams[1].crates > 0);
}

TEST_CASE("bots lock pieces under any rules") {
  Rules narrow{.width = 5, .height = 10, .gravity_ticks = 1};
  Rules wide{
      .width = 320, .height = 60, .section_width = std::nullopt, .pieces = ShapeSet{BuiltInSet::large}};
  Rules slow{.height = 10, .gravity_ticks = 3600, .push = false, .hard_drop = false};
  Rules narrow_cargo{.mode = Mode::cargo, .lives = 99, .width = 5, .height = 10, .gravity_ticks = 2};
  Rules narrow_tug{.mode = Mode::tug, .width = 7, .height = 10, .gravity_ticks = 2};
  Rules rules = GENERATE_COPY(rules_of(Preset::original), narrow, wide, slow, narrow_cargo, narrow_tug);
  rules.time_limit_ticks = 500;
  std::int64_t pieces = 0;
  for (const SeatView& seat : last_view_of({2, {}, max_ticks, rules, 1}).seats)
    pieces += seat.tally.value().pieces;
  CHECK(pieces >= 2);
}

TEST_CASE("selfplay prints the same recording for the same seed, and it plays to the same end") {
  const Words command{server_program, "selfplay", "--bots",   "2",     "--seed", "7",
                      "--ticks",      "600",      "--preset", "versus"};
  const Finished first = run(command);
  CHECK(first.status == 0);
  CHECK(first.out == run(command).out);
  std::istringstream in{first.out};
  Timeline replay{in, "selfplay"};
  CHECK(replay.length() == 600);
  replay.seek(600);
  CHECK(replay.view().board == last_view_of({2, {}, 600, rules_of(Preset::versus), 7}).board);
}

TEST_CASE("selfplay refuses bad options") {
  CHECK(run({server_program, "selfplay"}).status == 2);
  CHECK(run({server_program, "selfplay", "--bots", "0"}).status == 2);
  CHECK_THAT(run({server_program, "selfplay", "--bots", "1", "--stage", "25"}).err,
             Catch::Matchers::EndsWith("downpour, wedge, rush\n"));
  CHECK_THAT(run({server_program, "selfplay", "--bots", "1", "--strength", "mighty"}).err,
             Catch::Matchers::StartsWith("interlace-server: --strength must be easy, normal or hard"));
}

}  // namespace interlace::test
