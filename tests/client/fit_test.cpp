#include "client/languages/labels.hpp"
#include "client/screens/screens.hpp"
#include "common/game/game.hpp"
#include "common/game/mode.hpp"
#include "proto/files/puzzle_file.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/wire/reasons.hpp"
#include "tests/client/proof.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

/// People and bots with the usual names, high scores, and every mark that a seat can have.
View busy_view(int seats, Phase phase, const Rules& rules = rules_of(Preset::standard)) {
  Setup setup{.rules = rules};
  for (Seat seat = 0; seat < seats; ++seat)
    setup.players[seat] = fmt::format("{} {}", seat < 9 ? "Player" : "Bot", seat + 1);
  View view = Game{setup}.view();
  view.phase = phase;
  view.host = 0;
  view.score = 1'234'567;
  view.lines = 1234;
  for (TeamStanding& team : view.teams) team.score = 12'345 + team.ground.front().first;
  view.tick = 50 * 60 * ticks_per_second;
  for (SeatView& seat : view.seats) {
    seat.score = 123'456 - seat.seat;
    seat.bot = seat.seat >= 9;
    // Three share a keyboard.
    seat.person = seat.seat >= 6 && !seat.bot ? 106 : 100 + seat.seat;
    if (seat.bot) seat.strength = Strength::normal;
    seat.ready = seat.muted = !seat.bot;
    if (has_winners(rules) && seat.seat == 1) seat.handicap = 1;
    if (phase == Phase::over) seat.tally = Tally{12'345, 1234, 1234, 1234};
  }
  return view;
}

void join_with(Rig& rig, const View& view, int local_players, bool host) {
  std::vector<LocalPlayer> players = keyboard_players(std::clamp(local_players, 1, 4), {});
  players.resize(std::min<std::size_t>(players.size(), local_players));
  while (std::ssize(players) < local_players)
    players.push_back({.layout = pad_layout(static_cast<int>(players.size() % 4))});
  std::vector<Seat> seats(local_players);
  for (Seat seat = 0; seat < local_players; ++seat) seats[seat] = seat;
  rig.join(view, players, seats);
  rig.script.news.emplace_back(Role{host});
  rig.script.news.emplace_back(notice_for("sit_out"));
  // A latecomer is greeted over the board.
  rig.wait(4s);
}

}  // namespace

TEST_CASE("the made-up language is 40% longer, and a text that cannot fit ends in an ellipsis", "[fit]") {
  Proof proof{"long"};
  CHECK(10 * proof.tr("Join a game").size() >= 14 * std::string_view{"Join a game"}.size());
  proof.rig.app().open(message_screen(proof.rig.app(), std::string(80, 'W'), ""));
  proof.rig.wait({});
  CHECK(proof.rig.shows("W…"));
}

TEST_CASE("the texts of the menus fit", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  Rig& rig = proof.rig;
  const Translator& tr = proof.tr;
  const auto visit = [&](const std::string& button, const std::string& title) {
    rig.click(button);
    proof.read(title);
  };
  proof.read(tr.as("round", "Play"));
  for (const std::string& title : {tr("Host a game"), tr("Replays"), tr("High scores")}) {
    visit(title, title);
    rig.tap({"Escape"});
  }
  visit(tr("Join a game"), tr("By address"));
  rig.type("localhost");
  visit(tr("Join with a password…"), tr("Password"));
  rig.tap({"ButtonA"}, 0);
  proof.read(tr("Capitals"), true);
  rig.tap({"ButtonB", "ButtonB", "ButtonB"}, 0);
  visit(tr("Settings"), tr("General"));
  visit(tr("Test the keyboard…"), tr("Test the keyboard"));
  rig.tap({"Escape"});
  visit(tr("Change keys and buttons…"), tr("Keys and buttons"));
  for (const char* key : {"Enter", "Space", "F1"}) {
    rig.tap({key});
    proof.read(tr("Keys and buttons"));
  }
}

TEST_CASE("the texts for gamepads fit", "[fit]") {
  struct OnePad final : Gamepads {
    std::optional<PadInfo> info(int /*pad*/) const override {
      return PadInfo{.name = *name_of({}), .family = PadFamily::playstation_5};
    }
    std::optional<std::string> name_of(const std::string& /*model*/) const override {
      return "DualSense Wireless Controller";
    }
  } pads;
  Proof proof{GENERATE(from_range(proofed_languages())), &pads};
  Rig& rig = proof.rig;
  rig.take({.kind = InputEvent::Kind::pad_came, .device = 0});
  rig.tap({"Down"}, 0);
  rig.app().open(controls_screen(rig.app(), {}));
  for (const char* button : {"ButtonA", "Start", "Down"}) {
    rig.tap({button}, 0);
    proof.read(proof.tr("Keys and buttons"));
  }
  rig.click(proof.tr("Its buttons are mixed up…"));
  for (int button = 0; button < 12; ++button) {
    proof.read(proof.tr("Teach this gamepad"));
    rig.take({.kind = InputEvent::Kind::raw_press, .key = fmt::format("b{}", button)});
  }
}

TEST_CASE("the texts of the list of servers fit", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  auto& found = proof.rig.machine().found.emplace();
  for (const Phase phase : {Phase::lobby, Phase::playing, Phase::over, Phase::over}) {
    ServerInfo info{.id = std::to_string(found.size()),
                    .name = "Club night",
                    .players = 64,
                    .phase = phase,
                    .password = true};
    found.push_back({info, {"192.168.100.200"}, 1234ms});
  }
  ++found.back().info.protocol;
  proof.rig.click(proof.tr("Join a game"));
  proof.read(proof.tr("On this network"));
  REQUIRE(proof.rig.comes_to_show("Club night"));
  proof.read(proof.tr("Another version"));
}

TEST_CASE("the texts of every stage fit, in the list and in a round", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  const Translator& tr = proof.tr;
  proof.rig.click(tr("Cargo stages"));
  proof.read_while_tabbing(tr("Endless Cargo"), static_cast<int>(built_in_stages().size()));
  join_with(proof.rig, busy_view(2, Phase::playing), 1, true);
  for (const SharedStage& stage : built_in_stages()) {
    Rules rules = rules_of(Preset::cargo);
    rules.stage = stage;
    proof.rig.hear(busy_view(2, Phase::playing, rules));
    proof.read(text_of(tr, stage->title));
    proof.rig.hear(busy_view(2, Phase::lobby, rules));
    proof.read(tr("Menu"));
    View won = busy_view(2, Phase::over, rules);
    won.haul->stars = 2;
    proof.rig.hear(won);
    proof.read(tr("Stage complete!"));
  }
}

TEST_CASE("the texts of every puzzle and lesson fit", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  Rig& rig = proof.rig;
  const Translator& tr = proof.tr;
  rig.click(tr("Puzzles"));
  proof.read_while_tabbing(tr("Played by"), static_cast<int>(built_in_puzzles().size()));
  for (const std::span series : {std::span{tutorial_lessons()}, std::span{built_in_puzzles()}}) {
    for (std::size_t index = 0; index < series.size(); ++index) {
      rig.app().open(puzzle_screen(rig.app(), series.subspan(index), 1 + static_cast<int>(index % 2)));
      rig.wait({});
      proof.read(text_of(tr, series[index].title));
      rig.click(tr("Show me"));
      proof.read(tr("The solution"));
      rig.click(tr("Leave"));
    }
  }
}

TEST_CASE("the texts of the lobby fit", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  const Translator& tr = proof.tr;
  const int local_players = GENERATE(0, 1, 4, 7);
  CAPTURE(local_players);
  const bool host = local_players % 2 == 1;
  proof.rig.script.urls = {"http://192.168.100.200:27464/", "http://10.0.0.5:27464/"};
  if (local_players == 4) proof.rig.script.addresses.clear();
  join_with(proof.rig, busy_view(12, Phase::lobby), local_players, host);
  proof.read(local_players == 0 ? tr("Leave") : tr("Menu"));
  if (host) {
    proof.rig.click(tr("Enlarge"));
    proof.read(tr("Scan to play, with nothing to install"));
    proof.rig.tap({"Escape"});
    proof.rig.hear(error_for("stranger_refused", {"2001:db8:1234:5678::9"}));
    proof.read(tr("Allow…"));
  }
  proof.rig.open_tab(tr("Players"));
  proof.read_while_tabbing(tr("Leave"), local_players == 1 ? 24 : 0);
  if (!host) return;
  proof.rig.hear(Bans{{{7, "Troll"}}});
  proof.rig.click(tr("Manage players"));
  proof.read(tr("Unban"));
  proof.rig.click(tr("Ban"));
  proof.read(tr("Back"));
}

TEST_CASE("the texts of the lobby fit for each game", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  const Preset preset = GENERATE(Preset::original, Preset::versus, Preset::cargo, Preset::tug);
  CAPTURE(keyword_of(preset));
  join_with(proof.rig, busy_view(3, Phase::lobby, rules_of(preset)), 1, true);
  proof.read(proof.tr("Menu"));
  for (const std::string& tab : {proof.tr("Players"), proof.tr("Game")}) {
    proof.rig.open_tab(tab);
    proof.read(proof.tr("Leave"));
  }
  proof.rig.click(proof.tr("Custom"));
  proof.read_while_tabbing(proof.tr("Back"), preset == Preset::cargo ? 25 : 0);
}

TEST_CASE("the countdown's line fits", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  join_with(proof.rig, busy_view(1, Phase::playing), GENERATE(0, 1), true);
  for (const Preset preset : {Preset::tug, Preset::sprint}) {
    View view = busy_view(1, Phase::playing, rules_of(preset));
    view.countdown = 99;
    proof.rig.hear(view);
    proof.read("99", true);
  }
}

TEST_CASE("the texts of a cup's lobby fit, for the host and on the projector", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  const auto [seats, local_players] = GENERATE(table<int, int>({{1, 1}, {12, 3}, {12, 0}, {64, 0}}));
  CAPTURE(seats, local_players);
  View view = busy_view(seats, Phase::lobby, rules_of(seats == 1 ? Preset::sprint : Preset::tug));
  Cup cup{.rounds = 20, .played = 10, .mix = true};
  for (const SeatView& seat : view.seats) cup.standings.push_back({seat.name, 199 - seat.seat, 0, seat.seat});
  view.cup = Shared{cup};
  proof.rig.script.urls = {"http://192.168.100.200:27464/"};
  join_with(proof.rig, view, local_players, true);
  proof.read(proof.tr("Cup: round {} of {}", 11, 20));
  proof.rig.open_tab(proof.tr("Game"));
  proof.read(proof.tr("Call it off"));
}

TEST_CASE("the texts of a hall fit, at a table and on the projector", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  const int local_players = GENERATE(0, 1);
  View view = busy_view(8, Phase::lobby, rules_of(Preset::cargo));
  view.hall = HallView{.size = 8, .tables = 12, .players = 96};
  join_with(proof.rig, view, local_players, true);
  proof.rig.hear(Roster{{{.line = 1, .person = 7, .name = "Player 7", .asked = "Ana"}}});
  proof.read(proof.tr.plural("{} name to approve", "{} names to approve", 1));
  proof.rig.open_tab(proof.tr("Game"));
  proof.rig.click(proof.tr("Hall"));
  proof.read(proof.tr("Up to {}", 8));

  TableSketches all;
  for (int table = 1; table <= 12; ++table)
    all.tables.push_back({table, Phase::playing, {}, 12'345, table, {20, std::string(40, '#')}});
  proof.rig.hear(all);
  view.phase = Phase::playing;
  view.hall = HallView{.size = 8, .tables = 12, .players = 96, .playing = 6, .place = 12};
  proof.rig.hear(view);
  proof.rig.wait(4s);
  proof.read(proof.tr("Score"));
}

TEST_CASE("the texts of a round and its results fit", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  Rig& rig = proof.rig;
  const Translator& tr = proof.tr;
  const auto [local_players, seats, preset] = GENERATE(table<int, int, Preset>({{0, 12, Preset::versus},
                                                                                {1, 1, Preset::original},
                                                                                {4, 5, Preset::standard},
                                                                                {8, 64, Preset::versus},
                                                                                {0, 64, Preset::versus},
                                                                                {0, 4, Preset::standard},
                                                                                {0, 8, Preset::tug},
                                                                                {2, 4, Preset::tug},
                                                                                {0, 4, Preset::cargo},
                                                                                {1, 2, Preset::cargo}}));
  CAPTURE(local_players);
  View view = busy_view(seats, Phase::playing, rules_of(preset));
  join_with(rig, view, local_players, true);
  proof.read(name_label(tr, "Player 1"));
  for (SeatView& seat : view.seats) {
    seat.piece.reset();
    seat.away = true;
    if (view.rules.knockout_ticks) seat.back_at = view.tick + 100;
    seat.state = std::array{SeatState::out, SeatState::benched, SeatState::waiting}[seat.seat % 3];
  }
  rig.script.show(view);
  rig.wait({});
  proof.read(name_label(tr, "Player 1"));
  view.paused = true;
  rig.script.show(view);
  rig.wait({});
  proof.read(tr("Paused"), true);
  rig.tap({"Escape"});
  proof.read(tr("End the round"), true);
  rig.click(tr("End the round"));
  proof.read(tr("End the round?"));
  rig.click(tr("Back"));

  rig.script.show(busy_view(seats, Phase::over, rules_of(preset)));
  ScoreEntry entry;
  entry.score = 1'234'567;
  entry.lines = 1234;
  entry.names = {"Player 1"};
  entry.date = "2030-12-28T20:48:00Z";
  entry.bots = true;
  HighScores scores;
  scores.rank = 1;
  scores.entries.assign(5, entry);
  ++scores.entries.front().score;
  rig.script.news.emplace_back(scores);
  rig.wait({});
  for (int page = 0; page < 2; ++page) {
    proof.read(tr("A new high score!"));
    rig.wait(1min);
  }
}

TEST_CASE("the texts of awards, standings and the podium fit", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  const auto [local_players, seats] = GENERATE(table<int, int>({{0, 4}, {0, 64}, {1, 19}}));
  CAPTURE(local_players, seats);
  View view = busy_view(seats, Phase::over, rules_of(Preset::tug));
  Cup cup{.rounds = 3, .played = 2, .mix = true};
  for (const SeatView& seat : view.seats) {
    view.awards.push_back({static_cast<AwardKind>(seat.seat % keyword_count<AwardKind>), seat.seat, 1234});
    cup.standings.push_back(
        {seat.name, 130 - seat.seat / 2 * 2, 64 - seat.seat, seat.seat, seat.seat, 1 + seat.seat / 2 * 2});
  }
  join_with(proof.rig, busy_view(seats, Phase::lobby), local_players, true);
  for (const std::string& button : {proof.tr("Next round"), proof.tr("New cup")}) {
    view.cup = Shared{cup};
    proof.rig.hear(view);
    for (const Duration time : {4s, 8s, 13s, 8s}) {
      proof.rig.wait(time);
      proof.read(button);
    }
    proof.rig.hear(busy_view(seats, Phase::lobby));
    ++cup.played;
  }
  // Each kind of award has its turn among those that are announced.
  view.cup.reset();
  for (int shown = 0; local_players == 1 && shown < seats; shown += announced_awards) {
    std::ranges::rotate(view.awards, view.awards.begin() + announced_awards);
    proof.rig.hear(view);
    proof.rig.wait(4s);
    proof.read(proof.tr("Play again"));
  }
}

TEST_CASE("the texts of a played round's score and replay fit", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  Rig& rig = proof.rig;
  const Translator& tr = proof.tr;
  rig.folder().write("data/scores.jsonl",
                     read_file(INTERLACE_SOURCE_DIR "/tests/migrations/samples/scores-1.jsonl"));
  rig.folder().write("data/replays/2026-01-31T20-15-00Z.jsonl",
                     read_file(INTERLACE_SOURCE_DIR "/tests/migrations/samples/recording-1.jsonl"));
  rig.folder().write("data/replays/2026-01-30T20-15-00Z.jsonl", "broken");
  rig.click(tr("High scores"));
  REQUIRE(rig.comes_to_show(tr("Rules and players")));
  proof.read(tr("Rules and players"));
  rig.tap({"Escape"});
  rig.click(tr("Replays"));
  REQUIRE(rig.comes_to_show("2026-01-30T20-15-00Z"));
  proof.read(tr("Replays"));
  rig.tap({"Enter"});
  REQUIRE(rig.comes_to_show(tr("Step back")));
  proof.read(tr("Step back"));
}

TEST_CASE("every explanation of a failed connection fits", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  std::vector<Trouble> troubles;
  troubles.reserve(static_cast<int>(Trouble::Cause::told) + reasons.size());
  for (int cause = 0; cause < static_cast<int>(Trouble::Cause::told); ++cause)
    troubles.push_back({static_cast<Trouble::Cause>(cause), {}});
  for (const ReasonText& reason : reasons) {
    troubles.push_back({Trouble::Cause::told,
                        {std::string{reason.code},
                         std::string{reason.english},
                         true,
                         std::string{reason.keyword},
                         {"10", "20"}}});
  }
  for (const Trouble& trouble : troubles) {
    const auto [headline, advice] = explain(proof.tr, trouble, {"192.168.100.200"});
    proof.rig.app().open(question_screen(proof.rig.app(), headline, advice, proof.tr("Try again"), [] {}));
    proof.rig.wait({});
    proof.read(headline);
    proof.rig.tap({"Escape"});
  }
}

}  // namespace interlace::test
