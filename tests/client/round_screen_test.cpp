#include <set>

#include "client/draw/board_scene.hpp"
#include "common/game/game.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

namespace interlace::test {
namespace {

/// The left edge of what is drawn in this colour on the board, which stands in the middle of the window.
std::optional<float> left_edge(Rig& rig, Color color) {
  std::optional<float> left;
  for (const Vertex& vertex : rig.frame().triangles()) {
    if (vertex.color == color && vertex.at.x > 400 && vertex.at.x < 880 && vertex.at.y > 62) {
      left = std::min(left.value_or(vertex.at.x), vertex.at.x);
    }
  }
  return left;
}

}  // namespace

TEST_CASE("a key press is in the very next frame, though the server has said nothing") {
  Rig rig;
  rig.join(crowd(1, rules_of(Preset::original)), keyboard_players(1, {}), {0});
  const auto before = left_edge(rig, palette::classic_falling);
  REQUIRE(before);
  rig.take(press("Right"));
  CHECK(rig.app().needs_frame());
  CHECK(left_edge(rig, palette::classic_falling) == *before + 21);
}

TEST_CASE("presses within one frame keep their order") {
  Rig rig;
  rig.join(crowd(2), keyboard_players(2, {}), {0, 1});
  for (const char* key : {"Left", "D", "Up", "X"}) rig.app().take(press(key), Time{} + 1h);
  std::vector<std::pair<Seat, Action>> sent;
  for (const Play& play : rig.script.all<Play>()) sent.emplace_back(play.seat, play.action);
  CHECK(sent == decltype(sent){{1, Action::left}, {0, Action::right}, {1, Action::cw}, {0, Action::drop}});
}

TEST_CASE("typing in chat moves no piece") {
  Rig rig;
  rig.join(crowd(2), keyboard_players(2, {}), {0, 1});
  rig.take(press("A"));
  rig.script.sent.clear();
  rig.type("a/");
  for (const auto& [key, letter] :
       {std::pair{"S", "s"}, {"A", "a"}, {"D", "d"}, {"Space", " "}, {"X", "x"}}) {
    rig.tap({key});
    rig.type(letter);
    rig.wait(300ms);
  }
  rig.tap({"Enter"});
  CHECK(rig.script.sent == std::vector<ClientMessage>{Say{"sad x"}});
  rig.tap({"D"});
  CHECK(rig.script.all<Play>().size() == 1);
}

TEST_CASE("keys that were on their way when someone paused choose nothing in the menu") {
  Rig rig;
  View view = crowd(2);
  rig.join(view, keyboard_players(1, {}), {0});
  view.paused = true;
  view.paused_by = "Seat 1";
  rig.script.show(view);
  rig.tap({"Enter", "Down", "Enter"});
  CHECK(rig.shows("Seat 1 paused the round."));
  CHECK(rig.script.sent.empty());
  rig.wait(1s);
  rig.tap({"Escape"});
  CHECK(rig.script.sent.empty());
  rig.tap({"Enter"});
  CHECK(rig.script.sent == std::vector<ClientMessage>{Pause{false}});
}

TEST_CASE("a broken connection shows, and keys do nothing until it is back") {
  Rig rig;
  rig.join(crowd(2), keyboard_players(1, {}), {0});
  rig.script.news.emplace_back(Reconnecting{});
  rig.tap({"Left"});
  CHECK(rig.shows("Reconnecting"));
  CHECK(rig.script.sent.empty());
  rig.script.news.emplace_back(Welcome{.seats = {0}});
  rig.tap({"Left"});
  CHECK(!rig.shows("Reconnecting"));
  CHECK(rig.script.all<Play>().size() == 1);
}

TEST_CASE("a round that starts closes the screens that cover it") {
  Rig rig;
  View view = crowd(2);
  view.phase = Phase::lobby;
  rig.join(view, keyboard_players(1, {}), {0});
  rig.open_tab("Game");
  rig.click("Settings");
  rig.click("Test the keyboard…");
  rig.script.show(crowd(2));
  rig.wait({});
  CHECK(rig.shows("Esc: menu"));
}

TEST_CASE("the host mutes, kicks and bans from the window") {
  Rig rig;
  View view = crowd(2);
  view.phase = Phase::lobby;
  rig.join(view, keyboard_players(1, {}), {0});
  rig.open_tab("Players");
  CHECK(!rig.shows("Manage players"));
  rig.script.news.emplace_back(Role{true});
  rig.wait({});
  for (const char* button : {"Manage players", "Mute", "Kick", "Ban", "Ban"}) rig.click(button);
  CHECK(rig.script.sent == std::vector<ClientMessage>{Mute{.person = 101}, Kick{.person = 101},
                                                      Kick{.ban = true, .person = 101}});
}

TEST_CASE("the classic theme's settled cells are yellow, and grey once the round is over") {
  Rig rig;
  View view = crowd(1, rules_of(Preset::original));
  view.board.set({29, 10}, tile_of(0));
  view.board.set({29, 19}, tile_of(0));
  rig.join(view, keyboard_players(1, {}), {0});
  const auto has = [&](Color color) {
    return std::ranges::count(rig.frame().triangles(), color, &Vertex::color) > 0;
  };
  CHECK(has(palette::classic_border));
  CHECK(has(palette::classic_settled));
  view.phase = Phase::over;
  rig.script.show(view);
  rig.wait({});
  CHECK(!has(palette::classic_settled));
  CHECK(has(palette::classic_over));
}

TEST_CASE("on a wide board the view follows the local pieces, and a spectator sees all of it") {
  const View view = crowd(64);
  const Rect area{0, 0, 780, 640};
  const Framing close = Camera{}.frame(view, {.local = {40, 42}}, area, 1, {});
  CHECK(close.minimap);
  CHECK(close.viewports.at(0).cell >= 12);
  for (const Seat seat : {40, 42}) {
    CHECK(close.viewports[0].area.contains(
        close.viewports[0].rect_of(*view.find(seat)->piece, view.rules.pieces).centre()));
  }
  const Framing whole = Camera{}.frame(view, {}, area, 1, {});
  CHECK(!whole.minimap);
  CHECK(whole.viewports.back().columns(view.board).last == view.board.width());
}

TEST_CASE("pushed pieces slide together and name their pusher, and a correction slides too") {
  Game game = game_from({".aabb..", ".aabb.."});
  Motion motion;
  EventEffects effects;
  const Time now = Time{} + 1h;
  motion.observe(game.view(), {}, {}, now);
  game.apply(0, Action::right);
  motion.observe(game.view(), game.events(), {0}, now);
  StrobeLimit limit;
  effects.observe(game.view(), game.events(), limit, now);
  CHECK(motion.offset(0, now).x < 0);
  CHECK(motion.offset(0, now).x > -1);
  CHECK(motion.offset(0, now + 30ms) == motion.offset(1, now + 30ms));
  CHECK(motion.offset(0, now + 100ms) == Vec{});
  CHECK(effects.contact(falling_pieces(game.view())[1], now)->by == 0);

  game.apply(0, Action::left);
  motion.observe(game.view(), {}, {}, now + 1s);
  CHECK(motion.offset(0, now + 1s).x > 0);
}

TEST_CASE("every seat has a colour and a mark of its own together, and neighbours differ in both") {
  std::set<std::pair<int, Sprite>> looks;
  for (Seat seat = 0; seat < max_seats; ++seat) {
    looks.emplace(seat_color(seat).r + 256 * seat_color(seat).g, seat_mark(seat));
    CHECK(seat_mark(seat) != seat_mark(seat + 1));
  }
  CHECK(looks.size() == max_seats);
}

}  // namespace interlace::test
