#include "client/audio/round_sounds.hpp"
#include "client/draw/board/guidance.hpp"
#include "client/draw/board/ships.hpp"
#include "client/draw/board_scene.hpp"
#include "client/draw/scenery.hpp"
#include "client/languages/labels.hpp"
#include "common/game/catalogue.hpp"
#include "common/game/mode.hpp"
#include "proto/files/stage_file.hpp"
#include "tests/client/proof.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

View stage_view(std::string_view name, int players = 2) {
  return crowd(players, with_stage(rules_of(Preset::cargo), built_in_stage(name)));
}

/// A board on a canvas of its own.
struct LoneBoard {
  /// Where the drawing is shown at full strength, so many cells wide and high.
  std::vector<Vec> places_of(std::string_view name, Vec cells = {1, 1}, Action facing = Action::right) {
    draw();
    const std::size_t end = canvas.triangles().size();
    canvas.art(artwork(name), {0, 0, cells.x * port.cell, cells.y * port.cell}, 1, facing);
    const std::span vertices = canvas.triangles();
    std::vector<Vec> places;
    for (std::size_t first = 0; first < end; first += 6) {
      if (vertices[first].texel == vertices[end].texel && vertices[first].color == palette::white)
        places.push_back(vertices[first].at);
    }
    return places;
  }

  std::ptrdiff_t corners_in(Color color) {
    draw();
    return std::ranges::count(canvas.triangles(), color, &Vertex::color);
  }

  void draw() {
    canvas.begin(1280, 720);
    port = BoardScene{}.draw(canvas, canvas.bounds(), view, look, rig.now()).viewports.front();
  }

  View view;
  Look look;
  Rig rig{Launch{}};
  Canvas canvas{rig};
  Viewport port;
};

}  // namespace

TEST_CASE("every kind of thing has a drawing", "[things]") {
  for (const ThingEntry& thing : catalogue().things) {
    CAPTURE(keyword_of(thing.kind));
    CHECK(std::ranges::any_of(artwork(keyword_of(thing.kind)).pixels, [](Color it) { return it.a == 255; }));
  }
}

TEST_CASE("a drawing is scaled without a dark fringe, and can face any way", "[things]") {
  const Color clear = faded(palette::black, 0);
  const Artwork art{.width = 2, .height = 1, .pixels = {clear, palette::gold}};
  Color half = palette::gold;
  half.a = 128;
  CHECK(resampled(art, 1, 1, Action::right) == std::vector{half});
  CHECK(resampled(art, 2, 1, Action::right) == art.pixels);
  CHECK(resampled(art, 1, 2, Action::down) == art.pixels);
  CHECK(resampled(art, 2, 1, Action::left) == std::vector{palette::gold, clear});
  CHECK(resampled(art, 1, 2, Action::up) == std::vector{palette::gold, clear});
}

TEST_CASE("a safe says how many are behind it, and where the next should stand", "[things]") {
  LoneBoard board{stage_view("heave")};
  board.view.crates = {
      {.piece = crate_at(box_crate, {9, 8}), .dock = Columns{1, 6}, .kind = ThingKind::safe, .weight = 2}};
  Crate& safe = board.view.crates.front();
  safe.needs = 2;
  safe.move = Action::left;
  safe.gap = Cell{9, 13};
  const auto unlit = board.corners_in(seat_color(5));
  CHECK(board.places_of("safe", {2, 2}).size() == 1);
  safe.behind = {5};
  CHECK(board.corners_in(seat_color(5)) > unlit);
  CHECK(board.places_of("lamp", {0.66F, 0.66F}).size() == 1);
  const auto gaps = board.places_of("gap", {1, 1}, Action::left);
  REQUIRE(gaps.size() == 1);
  CHECK(board.port.rect_of(*safe.gap).contains(gaps.front() + Vec{2, 2}));
  board.rig.join(board.view, keyboard_players(1, {}), {0});
  CHECK(board.rig.shows("1 of 2"));
  safe.behind = {0, 1};
  CHECK(board.places_of("gap", {1, 1}, Action::left).empty());
}

TEST_CASE("a hook warns for its last two seconds, steadily with reduced motion", "[things]") {
  LoneBoard board{stage_view("heave")};
  board.look.reduced_motion = true;
  board.view.crates = {{.piece = crate_at(box_crate, {9, 8}), .dock = Columns{1, 6}, .hangs_until = 300}};
  CHECK(board.places_of("hook").size() == 1);
  for (const int tick : {179, 180, 195, 210, 299}) {
    board.look.tick = tick;
    CHECK((board.corners_in(palette::bad) > 0) == (tick >= 180));
  }
  board.view.crates.front().hangs_until.reset();
  CHECK(board.places_of("hook").empty());
}

TEST_CASE("crates that share a dock share a ship, which lies under a gate", "[things]") {
  LoneBoard board{stage_view("crank")};
  const Crate crate{.id = 5, .piece = crate_at(box_crate, {7, 9}), .dock = Columns{14, 19}};
  CHECK(berth_row(board.view, {.dock = *crate.dock}) == board.view.board.height());
  board.view.crates = {crate, crate};
  board.view.crates.back().id = 6;
  CHECK(board.places_of("ship_left", {1.25F, 1.25F * 2.25F}).size() == 1);
  board.view.crates.back().dock = Columns{2, 7};
  CHECK(board.places_of("ship_left", {1.25F, 1.25F * 2.25F}).size() == 2);
}

TEST_CASE("each player is guided to the dock of the nearest crate", "[things]") {
  View view = stage_view("heave");
  view.crates = {{0, crate_at(box_crate, {7, 2}), Columns{12, 16}},
                 {1, crate_at(box_crate, {7, 16}), Columns{1, 5}}};
  CHECK(guided_crates(view, {0}) == CrateSet{0});
  CHECK(guided_crates(view, {1}) == CrateSet{1});
  CHECK(guided_crates(view, {}).empty());
  view.crates[0].owner = 1;
  view.crates[1].owner = 0;
  CHECK(guided_crates(view, {0}) == CrateSet{1});
  view.crates = {{3, crate_at(box_crate, {7, 2}), Columns{12, 16}}};
  CHECK(guided_crates(view, {}) == CrateSet{3});
}

TEST_CASE("a crate over a shut hatch gets no check mark", "[things]") {
  LoneBoard board{stage_view("plate")};
  board.view.crates = {{.piece = crate_at(box_crate, {7, 15}), .dock = Columns{14, 19}, .dock_row = 18}};
  CHECK(board.corners_in(palette::good) == 0);
  for (const Fixture& fixture : board.view.fixtures) {
    for (const Cell at : cells_of(fixture)) board.view.board.set(at, Tile::empty);
  }
  CHECK(board.corners_in(palette::good) > 0);
}

TEST_CASE("a ship stays for a stage's next crate, and sails when it is full", "[things]") {
  View view = stage_view("plate");
  const Crate crate{.piece = crate_at(box_crate, {7, 15}), .dock = Columns{14, 19}, .dock_row = 18};
  Fleet fleet;
  Time now;
  for (const int load : {1, 2, 3}) {
    view.crates = {crate};
    fleet.observe(view, {}, now += 1s);
    view.crates.clear();
    fleet.observe(view, std::array{Event{Delivered{}}}, now += 1s);
    const std::vector<Ship> ships = fleet.ships(view);
    REQUIRE(ships.size() == 1);
    CHECK(ships.front().load == load);
    CHECK(ships.front().sailed.has_value() == (load == 3));
  }
  CHECK(fleet.moving(now + 1s));
  fleet.observe(view, {}, now += ship_sailing_time);
  CHECK(fleet.ships(view).empty());
  CHECK(!fleet.moving(now));
}

TEST_CASE("every harbour has its scenery, which its stages show", "[things]") {
  for (const HarbourEntry& harbour : catalogue().harbours) {
    for (const char* part : {"_sky", "_skyline", "_sea", "_drift"})
      CHECK(find_artwork(harbour.key + part + "_small") != nullptr);
  }
  CHECK(harbour_of(stage_view("slot")) == "fog");
  View endless = crowd(2, rules_of(Preset::standard));
  CHECK(harbour_of(endless) == "dawn");
  endless.level = 10;
  CHECK(harbour_of(endless) == "storm");
}

TEST_CASE("only rain asks for every frame, and not with reduced motion or the classic theme", "[things]") {
  const auto asks = [](std::string_view stage, Look look) {
    LoneBoard board{stage_view(stage)};
    board.view.crates.clear();
    look.fills_screen = true;
    look.tick = 0;
    BoardScene scene;
    board.canvas.begin(1280, 720);
    scene.draw(board.canvas, board.canvas.bounds(), board.view, look, board.rig.now());
    CHECK(board.canvas.has_backdrop() == !look.classic);
    return scene.animating(board.rig.now() + 1h);
  };
  CHECK(asks("powder", {}));
  CHECK(!asks("first", {}));
  CHECK(!asks("powder", {.reduced_motion = true}));
  CHECK(!asks("powder", {.classic = true}));
}

TEST_CASE("a pressed plate and its open gate show as such, and water is in every bay", "[things]") {
  LoneBoard board{stage_view("door", 4)};
  REQUIRE(board.view.board.width() == 2 * board.view.rules.stage->bay.width());
  CHECK(board.places_of("water").size() == 2 * board.view.rules.stage->water.size());
  const std::size_t plates = board.places_of("plate").size();
  CHECK(plates > 0);
  CHECK(!board.places_of("gate").empty());
  for (Fixture& fixture : board.view.fixtures) fixture.on = true;
  CHECK(board.places_of("plate_on").size() == plates);
  CHECK(board.places_of("gate").empty());
}

TEST_CASE("a thing is heard by those who play near it", "[things]") {
  View view = stage_view("door", 8);
  const Piece piece = crate_at(box_crate, {7, 6});
  view.crates = {{0, piece}};
  const auto [event, sound] = GENERATE_COPY(table<Event, Sound>({{Strained{}, Sound::strain},
                                                                 {Locked{0, {}, true}, Sound::splash},
                                                                 {Winched{}, Sound::winch},
                                                                 {Cracked{}, Sound::crack},
                                                                 {RamWarned{}, Sound::ram_warning},
                                                                 {Rammed{}, Sound::ram},
                                                                 {GateSwung{}, Sound::gate}}));
  for (const Seat seat : {0, 7}) {
    const auto cues = RoundSounds{}.observe(view, std::array{event}, {}, Hearer{{seat}});
    CHECK(std::ranges::count(cues, sound, &Cue::sound) == (seat == 0 ? 1 : 0));
  }
}

TEST_CASE("every stage's hint, and why it was failed, fit on a projector", "[fit]") {
  Proof proof{GENERATE(from_range(proofed_languages()))};
  proof.rig.join(crowd_in(Phase::lobby, 2), {}, {});
  Rules rules = rules_of(Preset::cargo);
  for (const SharedStage& stage : built_in_stages()) {
    rules = with_stage(rules, stage);
    proof.rig.hear(crowd_in(Phase::lobby, 2, rules));
    proof.read(text_of(proof.tr, stage->title));
  }
  const View failed = crowd_in(Phase::over, 2, rules);
  proof.rig.hear(failed);
  proof.rig.wait(30s);
  proof.read(text_of(proof.tr, failed.outcome->details));
}

}  // namespace interlace::test
