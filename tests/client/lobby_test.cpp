#include "client/languages/labels.hpp"
#include "client/screens/screens.hpp"
#include "common/base/every.hpp"
#include "common/game/form.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/json/json_parse.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

void enter_lobby(Rig& rig, const View& view, bool host, int local_players = 1) {
  rig.join(view, std::vector<LocalPlayer>(local_players), std::vector<Seat>(local_players));
  rig.hear(Role{host});
}

Rules rules_asked_for(const Rig& rig) {
  Rules rules;
  for (const Configure& configure : rig.script.all<Configure>()) rules = changed(rules, configure.rules);
  return rules;
}

View lobby_in_cup(int seats, int played) {
  View view = crowd_in(Phase::lobby, seats);
  Cup cup{.rounds = 3, .played = played};
  for (const SeatView& seat : view.seats) cup.standings.push_back({seat.name, 170 - seat.seat, 0, seat.seat});
  view.cup = Shared{cup};
  return view;
}

Rules cargo_rules(const SharedStage& stage) {
  return with_stage(rules_of(Preset::cargo), stage);
}

}  // namespace

TEST_CASE("each card chooses its game, and the sprint's is for one player", "[lobby]") {
  Rig rig;
  enter_lobby(rig, crowd_in(Phase::lobby, 1), true);
  rig.open_tab("Game");
  for (const Preset preset : every<Preset>()) {
    rig.click(label_of({}, preset));
    CHECK(rules_asked_for(rig) == rules_of(preset));
  }
  rig.click("Tug");
  rig.hear(crowd_in(Phase::lobby, 2));
  CHECK(!rig.shows("Sprint"));
}

TEST_CASE("keys and a pad walk along the cards, and into Cargo's stages", "[lobby]") {
  const auto [device, accept] = GENERATE(table<int, std::string>({{keyboard, "Enter"}, {0, "ButtonA"}}));
  Rig rig;
  View lobby = crowd_in(Phase::lobby, 2);
  lobby.campaign = Shared{Campaign{.open = {0, 1}}};
  rig.join(lobby, {{device == keyboard ? Layout::alone : pad_layout(0)}}, {0});
  rig.hear(Role{true});
  rig.open_tab("Game");
  rig.click("Versus");
  rig.tap({"Left", accept}, device);
  CHECK(rules_asked_for(rig) == rules_of(Preset::tug));
  rig.tap({"Left", "Down", accept, "Down", accept}, device);
  CHECK(rules_asked_for(rig) == cargo_rules(built_in_stages().at(1)));
  CHECK(rig.shows("Stage 2: "));
  rig.tap({"Up", accept}, device);
  CHECK(rules_asked_for(rig) == rules_of(Preset::cargo));
}

TEST_CASE("a guest cannot choose, and reads the settings with what they do", "[lobby]") {
  Rig rig;
  enter_lobby(rig, crowd_in(Phase::lobby, 2), false);
  rig.open_tab("Game");
  for (const char* text : {"Tug", "Custom", "Pushing"}) rig.click(text);
  CHECK(rig.shows("Moving into a piece pushes it."));
  CHECK(rig.script.sent.empty());
}

TEST_CASE("the form has every setting of the catalogue that matters", "[lobby]") {
  const Rules rules = rules_of(GENERATE(from_range(every<Preset>())));
  Rig rig;
  enter_lobby(rig, crowd_in(Phase::lobby, 1, rules), true);
  rig.open_tab("Game");
  rig.click("Custom");
  for (const FormLine& line : form_of(rules)) {
    rig.tap({"Tab"});
    rig.frame();
    CHECK(rig.shows(text_of({}, line.help)));
  }
}

TEST_CASE("a round is shown in the server's words, though the window knows no such game", "[lobby]") {
  View view = crowd(2);
  view.countdown = 3;
  view.game = Shared{GameBrief{.goal = Text::of("Herd the geese.")}};
  view.figures = {{.label = Text::of("Geese"), .value = 3, .of = 7}};
  Rig rig;
  enter_lobby(rig, crowd_in(Phase::lobby, 2), false);
  rig.hear(State{std::make_shared<const View>(view)});
  CHECK(rig.shows("Herd the geese."));
  CHECK(rig.shows("Geese\n3 / 7\n"));

  view.phase = Phase::over;
  view.outcome = Shared{Outcome{.headline = Text::of("All penned!"), .figure = "7 geese"}};
  rig.hear(State{std::make_shared<const View>(view)});
  CHECK(rig.shows("All penned!\n7 geese\n"));
}

TEST_CASE("the list shows the sides that the server has dealt, and counts nobody who is away", "[lobby]") {
  View view = crowd_in(Phase::lobby, 3, rules_of(Preset::tug));
  view.seats[0].team = view.seats[1].team = 1;
  view.seats[2].team.reset();
  view.seats[2].away = true;
  Rig rig;
  enter_lobby(rig, view, true);
  CHECK(rig.shows("2 players, 0 ready"));
  rig.open_tab("Players");
  rig.click("Moon");
  CHECK(rig.script.sent == std::vector<ClientMessage>{SetTeam{1, 0, 101}});
  CHECK(!rig.shows("Sun"));
}

TEST_CASE("a friend who sits down at the left of the keyboard takes nobody's points", "[lobby]") {
  const int played = GENERATE(0, 1);
  Rig rig;
  rig.join(lobby_in_cup(2, played), keyboard_players(1, {"Ana"}), {0});
  rig.tap({"W"});
  rig.hear(Seated{{0, 1}});
  CHECK(rig.script.all<Rename>().empty() == (played > 0));
}

TEST_CASE("a lobby opens on Cargo's first stage, unless a game is remembered", "[lobby]") {
  const bool remembers = GENERATE(false, true);
  Rig rig;
  if (remembers) rig.app().change_settings([](Settings& settings) { settings.last_game = Rules{}; });
  rig.click("Play");
  REQUIRE(rig.comes_to_show("Push your crate"));
  CHECK(rig.shows("Stage 1: ") != remembers);
}

TEST_CASE("the chosen game's card moves, but not with reduced motion", "[lobby]") {
  const bool reduced = GENERATE(false, true);
  Rig rig;
  rig.app().change_settings([&](Settings& settings) { settings.reduced_motion = reduced; });
  enter_lobby(rig, crowd_in(Phase::lobby, 2), true);
  rig.open_tab("Game");
  rig.frame();
  rig.frame();
  CHECK(rig.app().needs_frame() != reduced);
}

TEST_CASE("the countdown says how the round is won", "[lobby]") {
  const auto [rules, words] =
      GENERATE(table<Rules, std::string>({{rules_of(Preset::standard), "last as long"},
                                          {Rules{.time_limit_ticks = 5400}, "as you can in 1:30"},
                                          {rules_of(Preset::versus), "most points after 3:00"},
                                          {rules_of(Preset::tug), "team ahead after 3:00"},
                                          {rules_of(Preset::cargo), "costs a life"},
                                          {cargo_rules(built_in_stages().front()), "3 Move beside the crate"},
                                          {rules_of(Preset::sprint), "Clear 40 rows"}}));
  Rig rig;
  View view = crowd(1, rules);
  view.countdown = 3;
  enter_lobby(rig, view, true, GENERATE(0, 1));
  std::string screen = rig.screen();
  std::ranges::replace(screen, '\n', ' ');
  CAPTURE(screen, words);
  CHECK(screen.find(words) != std::string::npos);
}

TEST_CASE("a sprint counts its rows down", "[lobby]") {
  Rig rig;
  View view = crowd(1, rules_of(Preset::sprint));
  view.lines = 13;
  enter_lobby(rig, view, true);
  CHECK(rig.shows("Rows left\n27\n"));
}

TEST_CASE("the host sets up a cup, and calls one off only after a question", "[lobby]") {
  Rig rig;
  enter_lobby(rig, crowd_in(Phase::lobby, 2), true);
  rig.open_tab("Game");
  rig.click("Cup");
  rig.hear(lobby_in_cup(2, 0));
  rig.click("Mix the games");
  rig.hear(lobby_in_cup(2, 2));
  CHECK(rig.shows("Cup: round 3 of 3"));
  rig.open_tab("Players");
  CHECK(rig.shows("169 points"));
  rig.open_tab("Game");
  rig.click("Cup");
  rig.tap({"Left"});
  rig.click("Call it off");
  std::vector<SetCup> expected{{2, false}, {3, true}, {4, false}, {max_cup_rounds, false}};
  CHECK(rig.script.all<SetCup>() == expected);
  rig.click("Call it off");
  expected.push_back({0, false});
  CHECK(rig.script.all<SetCup>() == expected);
}

TEST_CASE("the projector's lobby has every name, large, and no form", "[lobby]") {
  const auto [seats, pixels] = GENERATE(table<int, float>({{4, 48}, {12, 48}, {40, 34}, {64, 28}}));
  Rig rig;
  rig.app().resize(1920, 1080);
  enter_lobby(rig, lobby_in_cup(seats, 1), true, 0);
  const auto is_large_name = [least = pixels](const Rig::Shown& it) {
    return it.text.starts_with("Seat ") && it.area.h >= least;
  };
  CHECK(std::ranges::count_if(rig.texts(), is_large_name) == seats);
  for (const char* text : {"Cup: round 2 of 3", "\n170\n", "Co-op"}) CHECK(rig.shows(text));
  for (const char* text : {"firewall", "Custom"}) CHECK(!rig.shows(text));
}

TEST_CASE("a projector stays one with a pad at it, and its host chooses and starts", "[lobby]") {
  Rig rig;
  enter_lobby(rig, crowd_in(Phase::lobby, 2), true, 0);
  rig.tap({"ButtonX"}, 0);
  rig.hear(Seated{{1}});
  for (const char* text : {"Choose the game", "Tug", "Back"}) rig.click(text);
  CHECK(rules_asked_for(rig) == rules_of(Preset::tug));
  CHECK(rig.shows("Choose the game"));
  rig.tap({"Start"}, 0);
  CHECK(rig.script.all<Start>().size() == 1);
}

TEST_CASE("the last game is remembered, unless the command line names one", "[lobby]") {
  Rig rig;
  CHECK(rig.app().first_rules(true) == std::nullopt);
  Rules own = cargo_rules(built_in_stages().at(4));
  own.pieces = ShapeSet{BuiltInSet::large};
  own.max_lifts.reset();
  enter_lobby(rig, crowd_in(Phase::lobby, 1), true);
  for (const Rules& rules : {own, rules_of(Preset::tug), rules_of(Preset::sprint)}) {
    rig.hear(crowd_in(Phase::lobby, 1, rules));
    rig.wait({});
    CHECK(rig.comes_to_save([&](const Settings& saved) { return saved.last_game == rules; }));
    CHECK(rig.app().first_rules(false) == rules);
  }
  CHECK(rig.app().first_rules(true) == std::nullopt);

  Rig told{{.names_rules = true}};
  told.app().change_settings([&](Settings& settings) { settings.last_game = own; });
  CHECK(told.app().first_rules(false) == std::nullopt);
}

TEST_CASE("names come back with their controls", "[lobby]") {
  Rig rig{{.players = 2}};
  View view = crowd_in(Phase::lobby, 2);
  view.seats[0].name = "Ana";
  view.seats[1].name = "Bo";
  rig.join(view, keyboard_players(2, {"Ana", "Bo"}), {0, 1});
  view.phase = Phase::playing;
  rig.hear(view);
  CHECK(rig.comes_to_save([](const Settings& saved) { return saved.names.size() == 2; }));
  CHECK(rig.app().first_players().at(1).name == "Bo");
  rig.hear(crowd_in(Phase::lobby, 2));
  rig.hear(Seated{{1}});
  rig.wait(1s);
  rig.tap({"W"});
  CHECK(rig.script.all<Sit>() == std::vector{Sit{"Ana"}});
}

}  // namespace interlace::test
