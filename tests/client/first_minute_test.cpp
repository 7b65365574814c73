#include <algorithm>
#include <string>
#include <vector>

#include "client/desktop/net/local_link.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/screens.hpp"
#include "common/game/demos.hpp"
#include "tests/client/proof.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

View round_at(int tick, Preset game) {
  View view = crowd(2, rules_of(game));
  view.tick = tick;
  view.countdown = tick == 0 ? 3 : 0;
  return view;
}

void join_as_newcomer(Rig& rig, const View& view) {
  rig.knows_demos = false;
  rig.join(view, keyboard_players(1, {}), {0});
}

std::string in_one_line(Rig& rig) {
  std::string screen = rig.screen();
  std::ranges::replace(screen, '\n', ' ');
  return screen;
}

}  // namespace

TEST_CASE("whoever pushes their crate to the yard's ship is ready, but no piece moves behind a sheet",
          "[first]") {
  Rig rig{{.players = 2}};
  rig.click("Play");
  REQUIRE(rig.comes_to_show("Push your crate to the ship"));
  rig.tap({"Escape"});
  for (int step = 0; step < 7; ++step) rig.tap({"D"});
  CHECK(std::ranges::count(rig.heard, Sound::move) == 0);
  rig.tap({"Escape"});
  for (int step = 0; step < 7; ++step) rig.tap({"Left"});
  CHECK(rig.comes_to_show("2 players, 1 ready"));
}

TEST_CASE("in the yard Enter turns a piece, and after Tab it presses a button", "[first]") {
  Rig rig;
  rig.click("Play");
  REQUIRE(rig.comes_to_show("Push your crate to the ship"));
  rig.tap({"Enter"});
  CHECK(std::ranges::count(rig.heard, Sound::move) == 1);
  rig.tap({"Tab", "Enter"});
  CHECK(rig.shows("Custom"));
}

TEST_CASE("one press lets others into a lobby that began with no network", "[first]") {
  Rig host;
  host.click("Play");
  REQUIRE(host.comes_to_show("Push your crate to the ship"));
  CHECK(!host.shows("http://"));
  SECTION("of the mouse") {
    host.double_click("Let phones join");
  }
  SECTION("of a key") {
    host.tap({"F2"});
  }
  CHECK(host.shows("For this computer only"));
  const auto texts = host.texts();
  const auto url =
      std::ranges::find_if(texts, [](const auto& it) { return it.text.starts_with("http://127.0.0.1:"); });
  REQUIRE(url != texts.end());
  Rig guest;
  guest.app().open(joined_match(guest.app(), {parse_address(url->text.substr(7, url->text.size() - 8))}));
  CHECK(guest.comes_to_show("I am ready"));
  CHECK(host.comes_to_show("2 players"));
}

TEST_CASE("a room that opens late takes another port if its own is taken", "[first]") {
  const TempDir folder;
  const ListenConfig loopback{"127.0.0.1", 0, false};
  const LocalLink first{{.listen = loopback, .archive = {folder / "first"}}, {}, folder / "slots", {}};
  LocalLink second{{.archive = {folder / "second"}}, {}, folder / "slots", {}};
  CHECK(second.join_addresses().empty());
  second.later = loopback;
  second.later.port = first.join_addresses().at(0).port;
  const auto urls = second.open_to_network();
  const Address address = second.join_addresses().at(0);
  CHECK(address.port != first.join_addresses().at(0).port);
  CHECK(urls == std::vector{"http://127.0.0.1:" + std::to_string(address.port) + "/"});
}

TEST_CASE("a round shows a demo to one who has not met it, once, and only the host can skip it", "[first]") {
  const bool host = GENERATE(false, true);
  Rig rig;
  View view = round_at(0, Preset::versus);
  join_as_newcomer(rig, view);
  rig.hear(Role{host});
  std::vector<ShowDemo> expected{{"versus"}};
  CHECK(rig.script.all<ShowDemo>() == expected);
  view.demo = "versus";
  rig.hear(view);
  CHECK(rig.shows("This is you"));
  CHECK(rig.shows("Skip") == host);
  rig.tap({"Space"});
  CHECK(rig.script.all<ShowDemo>() == expected);
  rig.wait(1s);
  rig.tap({"Space"});
  if (host) expected.emplace_back();
  rig.hear(crowd_in(Phase::lobby, 2));
  rig.hear(round_at(0, Preset::versus));
  CHECK(rig.script.all<ShowDemo>() == expected);
  CHECK(rig.comes_to_save(
      [](const Settings& saved) { return saved.seen_demos == std::vector<std::string>{"versus"}; }));
}

TEST_CASE("a latecomer is shown the game and their team, and holds nobody up", "[first]") {
  Rig rig;
  join_as_newcomer(rig, round_at(600, Preset::tug));
  CHECK(rig.shows("You play for Sun"));
  REQUIRE(rig.shows("Two teams."));
  SECTION("a move closes it, and is played") {
    rig.tap({"Left"});
    CHECK(rig.script.all<Play>().size() == 1);
  }
  SECTION("its button's key drops nothing") {
    rig.tap({"Space"});
    CHECK(rig.script.sent.empty());
  }
  SECTION("it closes by itself") {
    rig.wait(5s);
  }
  CHECK(!rig.shows("Two teams."));
  CHECK(rig.script.all<ShowDemo>().empty());
}

TEST_CASE("one who must wait is told why, and until when", "[first]") {
  const auto [reason, words] = GENERATE(table<WaitsFor, std::string>(
      {{WaitsFor::room, "The board is full. You play when someone leaves, or in the next round."},
       {WaitsFor::next_round, "You play in the next round."}}));
  View view = round_at(60 * ticks_per_second, Preset::versus);
  view.seats[0].piece.reset();
  view.seats[0].state = SeatState::benched;
  view.seats[0].waits_for = reason;
  Rig rig;
  rig.join(view, keyboard_players(1, {}), {0});
  CHECK_THAT(in_one_line(rig), has_words(words + " This one ends in 2:00."));
}

TEST_CASE("a hint is for its own player, and comes once", "[first]") {
  Rig rig;
  const View view = crowd(2, rules_of(Preset::cargo));
  rig.join(view, keyboard_players(1, {}), {0});
  const auto shows_hint_for = [&](Seat seat) {
    rig.wait(10s);
    rig.hear(State{.view = std::make_shared<const View>(view), .moments = {{MomentKind::crate_above, seat}}});
    return rig.shows("The crate is above you.");
  };
  CHECK(!shows_hint_for(1));
  CHECK(shows_hint_for(0));
  CHECK(!shows_hint_for(0));
}

TEST_CASE("the texts of the yard and of every demo fit", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  Rig& rig = proof.rig;
  const Translator& tr = proof.tr;
  rig.click(tr.as("round", "Play"));
  REQUIRE(rig.comes_to_show(tr("Push your crate to the ship to be ready.")));
  proof.read(tr("Let phones join"));
  rig.click(tr("Menu"));
  rig.click(tr("How to play"));
  for (const Demo& demo : demos()) {
    proof.read(text_of(tr, demo.caption));
    rig.tap({"Down"});
  }
  View view = round_at(0, Preset::tug);
  view.demo = "tug";
  rig.join(view, keyboard_players(1, {}), {0});
  rig.hear(Role{true});
  proof.read(tr("Skip"));
}

}  // namespace interlace::test
