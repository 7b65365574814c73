#include <cmath>
#include <utility>

#include "client/draw/board/tiles.hpp"
#include "client/draw/board_scene.hpp"
#include "client/draw/callouts/callout.hpp"
#include "client/draw/callouts/catalogue_look.hpp"
#include "common/game/game.hpp"
#include "common/game/split_mix.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

constexpr Time scene_start = Time{} + 1h;

/// A board by itself, with a clock.
class Easel {
 public:
  Easel(View first, const Look& with) : view(std::move(first)), look(with), canvas(rig) { show({}); }

  void show(const std::vector<Event>& events) {
    const std::vector<Moment> moments = finder.observe(view, events);
    scene.observe(view, events, moments, {}, now);
  }
  std::vector<Vertex> frame_after(Duration time) {
    canvas.begin(1280, 720);
    framing = scene.draw(canvas, {240, 40, 800, 640}, view, look, now += time);
    return {canvas.triangles().begin(), canvas.triangles().end()};
  }

  Rig rig;
  View view;
  Look look;
  Canvas canvas;
  MomentFinder finder;
  BoardScene scene;
  Framing framing;
  Time now = scene_start;
};

/// The seat drops a piece into four rows, shoves a chain and is paid.
std::vector<Event> feat_in(View& view, Seat seat = 0) {
  const int col = view.lane(seat).first;
  view.seats[seat].score += 1600;
  return {Pushed{seat, Action::right, {(seat + 1) % 4, (seat + 2) % 4}}, Locked{seat, Piece{1, 26, col}},
          Cleared{col / 20, {26, 27, 28, 29}}};
}

bool same_places(const std::vector<Vertex>& a, const std::vector<Vertex>& b) {
  return std::ranges::equal(a, b, {}, &Vertex::at, &Vertex::at);
}

/// The relative luminance at a point, from the plain fills over it. Letters and sparks are too small to
/// count.
float luminance_of(const std::vector<Vertex>& vertices, Vec point) {
  std::array<float, 3> light{};
  for (std::size_t first = 0; first < vertices.size(); first += 6) {
    const Vertex& top = vertices[first];
    const Vertex& bottom = vertices[first + 5];
    const Rect area{top.at.x, top.at.y, bottom.at.x - top.at.x, bottom.at.y - top.at.y};
    if (!area.contains(point) || area.w < 16 || !Atlas::white().inset(-1).contains(top.texel)) continue;
    const Color color = mixed(top.color, bottom.color, (point.y - area.y) / area.h);
    const std::array channels{color.r, color.g, color.b};
    for (std::size_t index = 0; index < light.size(); ++index)
      light[index] = std::lerp(light[index], real(channels[index]) / 255, real(color.a) / 255);
  }
  return 0.2126F * std::pow(light[0], 2.2F) + 0.7152F * std::pow(light[1], 2.2F) +
         0.0722F * std::pow(light[2], 2.2F);
}

/// A flash is a rise by a tenth of full brightness, and a fall.
int most_flashes_in(std::size_t frames, const std::vector<float>& luminances) {
  std::vector<std::size_t> rises;
  bool is_up = false;
  float extreme = luminances.front();
  int most = 0;
  for (std::size_t frame = 0; frame < luminances.size(); ++frame) {
    const float now = luminances[frame];
    extreme = is_up ? std::max(extreme, now) : std::min(extreme, now);
    if (std::abs(now - extreme) < 0.1F) continue;
    extreme = now;
    is_up = !is_up;
    if (is_up) rises.push_back(frame);
    std::erase_if(rises, [&](std::size_t it) { return it + frames <= frame; });
    most = std::max(most, static_cast<int>(rises.size()));
  }
  return most;
}

}  // namespace

TEST_CASE("points rise from where they were earned, in the earner's colour") {
  Rig rig;
  View view = crowd(4);
  rig.join(view, keyboard_players(1, {}), {0});
  const std::vector<Event> events = feat_in(view, 2);
  rig.script.show(view, events);
  const auto place_after = [&](Duration time) {
    rig.wait(time);
    const auto texts = rig.texts();
    const auto found = std::ranges::find(texts, "+1,600", &Rig::Shown::text);
    REQUIRE(found != texts.end());
    return found->area.centre();
  };
  const Vec first = place_after({});
  CHECK(first.x > 640);
  CHECK(first.y > 480);
  CHECK(place_after(600ms).y < first.y - 12);
  CHECK(rig.shows("Quadruple!"));
  CHECK(rig.shows("Chain of 3!"));
  CHECK(callout_for(Moment{MomentKind::points, 2}, view, {}).color ==
        mixed(seat_color(2), palette::white, 0.15F));
  rig.wait(2s);
  CHECK(!rig.shows("+1,600"));
}

TEST_CASE("every icon and colour that the catalogue names is one that the window has") {
  for (const CalloutEntry& callout : catalogue().callouts) {
    if (callout.rank == 0) continue;
    CAPTURE(callout.icon, callout.color);
    CHECK((callout.icon == "own" || keyword_of(sprite_named(callout.icon)) == callout.icon));
    CHECK((callout.color == "own" || callout.color == "text" ||
           color_named(callout.color, 2) != palette::text));
  }
  for (const AwardEntry& award : catalogue().awards)
    CHECK(keyword_of(sprite_named(award.icon)) == award.icon);
}

TEST_CASE("the window says nothing of events, and all that it is told of moments") {
  Rig rig;
  const View view = crowd(4);
  rig.join(view, keyboard_players(1, {}), {0});
  State state{.view = std::make_shared<const View>(view), .events = {Stole{1, 0}}};
  state.moments = {{MomentKind::assist, 2, {12, 10}, 0, 3}, {MomentKind::sudden_death}};
  rig.hear(state);
  CHECK(!rig.shows("Steal"));
  CHECK(rig.shows("Assist by Seat 2"));
  CHECK(rig.shows("Sudden death!"));
  CHECK(rig.heard == std::vector{Sound::alarm});
}

TEST_CASE("when 64 players all score, few are called out, and the local one always is") {
  Rig rig;
  View view = crowd(64);
  rig.join(view, keyboard_players(1, {}), {30});
  rig.frame();
  std::vector<Event> events;
  for (Seat seat = 0; seat < max_seats; ++seat)
    std::ranges::copy(feat_in(view, seat), std::back_inserter(events));
  view.seats[30].score = 70;
  rig.script.show(view, events);
  rig.wait({});
  std::vector<Rig::Shown> callouts;
  for (const Rig::Shown& shown : rig.texts()) {
    const bool is_rim =
        !callouts.empty() && callouts.back().text == shown.text && callouts.back().area.overlaps(shown.area);
    if (!is_rim && (shown.text.starts_with('+') || shown.text.ends_with('!'))) callouts.push_back(shown);
  }
  CHECK(callouts.size() >= 4);
  CHECK(callouts.size() <= 8);
  CHECK(rig.shows("+70"));
}

TEST_CASE("a drop jolts its player's board, but with reduced motion nothing moves") {
  const bool reduced = GENERATE(false, true);
  Easel easel{crowd(4), {.reduced_motion = reduced, .local = {0}}};
  easel.frame_after(1s);
  const float resting = easel.framing.viewports.front().area.y;
  ++easel.view.level;
  easel.show(feat_in(easel.view));
  const auto early = easel.frame_after(30ms);
  CHECK((easel.framing.viewports.front().area.y > resting) == !reduced);
  CHECK(same_places(early, easel.frame_after(100ms)) == reduced);
  easel.frame_after(3s);
  CHECK(easel.framing.viewports.front().area.y == resting);
  CHECK(!easel.scene.animating(easel.now));
}

TEST_CASE("the classic theme shows no moment") {
  const bool classic = GENERATE(false, true);
  Easel easel{crowd(4, rules_of(Preset::versus)), {.classic = classic, .local = {0}}};
  const auto plain = easel.frame_after(1s);
  easel.scene.observe(easel.view, {},
                      std::vector<Moment>{{MomentKind::level, {}, {}, 2},
                                          {MomentKind::leader, 0},
                                          {MomentKind::points, 0, {9, 2}, 500},
                                          {MomentKind::danger, 0},
                                          {MomentKind::last_seconds, {}, {}, 2}},
                      {}, easel.now);
  CHECK(same_places(plain, easel.frame_after(100ms)) == classic);
}

TEST_CASE("a high stack glows in a round, and not in a puzzle") {
  const bool puzzle = GENERATE(false, true);
  Easel easel{crowd(4), {.local = {0}, .puzzle = puzzle}};
  easel.view.board.set({5, 1}, tile_of(0));
  const auto calm = easel.frame_after(1s);
  easel.show({Locked{1}});
  CHECK(same_places(calm, easel.frame_after(100ms)) == puzzle);
}

TEST_CASE("nothing flashes over three times a second, however fast things happen") {
  constexpr std::size_t frames_a_second = 30;
  const std::size_t frames_apart = GENERATE(4, 7);
  Easel easel{crowd(4), {.local = {0}}};
  easel.view.board.set({27, 2}, tile_of(0));
  const std::array<Cell, 4> watched{{{27, 2}, {28, 12}, {20, 2}, {12, 7}}};
  std::array<std::vector<float>, watched.size()> luminances;
  for (std::size_t frame = 0; frame < 2 * frames_a_second; ++frame) {
    if (frame % frames_apart == 1) {
      std::vector<Event> events = feat_in(easel.view);
      events.insert(events.end(), {KnockedOut{1, {5, 10}}, Revived{1}});
      ++easel.view.level;
      easel.show(events);
    }
    const auto vertices = easel.frame_after(Duration{1s} / frames_a_second);
    for (std::size_t index = 0; index < watched.size(); ++index)
      luminances[index].push_back(
          luminance_of(vertices, easel.framing.viewports[0].rect_of(watched[index]).centre()));
  }
  CHECK(most_flashes_in(frames_a_second, luminances[0]) > 0);
  for (const auto& series : luminances) CHECK(most_flashes_in(frames_a_second, series) <= 3);
}

TEST_CASE("alone, a piece has its shape's colour, and keeps it as it settles and sinks") {
  View view = crowd(1);
  CHECK(piece_color(0, 2, view, {}) != piece_color(0, 3, view, {}));
  CHECK(piece_color(0, 2, view, {.classic = true}) == palette::classic_falling);
  CHECK(piece_color(0, 2, crowd(2), {}) == seat_color(0));

  const Piece piece{GENERATE(2, 3), 25, 4};
  SettledShapes shapes;
  shapes.observe(view, std::vector<Event>{Locked{0, piece}, Cleared{0, {28, 29}}});
  for (const Cell cell : cells_of(shifted(piece, {2, 0}), view.rules.pieces))
    CHECK(shapes.at(cell).shape == piece.shape);
}

TEST_CASE("name tags hide no piece, falling or settled, and no other tag") {
  const auto [seats, projected] =
      GENERATE(table<int, bool>({{4, false}, {12, false}, {12, true}, {64, true}}));
  Rig rig;
  Canvas canvas{rig};
  Setup setup;
  for (Seat seat = 0; seat < seats; ++seat) setup.players[seat] = "A rather long name";
  Game game{setup};
  const Look look{.local = {1}, .projected = projected};
  NameTags tags;
  const EventEffects effects;
  const Motion motion;
  SplitMix random{7};
  std::size_t shown = 0;
  int hidden_cells = 0;
  for (int turn = 0; turn < 12; ++turn) {
    for (int moves = 0; moves < 6 * seats; ++moves)
      game.apply(random.below(seats), std::array{Action::left, Action::right, Action::down, Action::down,
                                                 Action::down, Action::cw, Action::drop}[random.below(7)]);
    const View view = game.view();
    canvas.begin(1920, 1080);
    const Viewport port =
        Camera{}.frame(view, look, {0, 20, 1260, 640}, canvas.scale(), {}).viewports.front();
    tags.draw(canvas, port, view, look, {&effects, &motion}, scene_start + turn * 200ms);
    Board filled = view.board;
    for (const FallingPiece& falling : falling_pieces(view)) {
      for (const Cell cell : cells_of(falling.piece, view.rules.pieces)) filled.set(cell, Tile::unowned);
    }
    const auto tags_over = [&](const Rect& area) {
      return std::ranges::count_if(tags.shown(), [&](const Rect& tag) { return tag.overlaps(area); });
    };
    for (int cell = 0; cell < filled.width() * filled.height(); ++cell) {
      const Cell at{cell / filled.width(), cell % filled.width()};
      if (!filled.is_free(at) && tags_over(port.rect_of(at)) > 0) ++hidden_cells;
    }
    CHECK(std::ranges::all_of(tags.shown(), [&](const Rect& tag) { return tags_over(tag) == 1; }));
    shown += tags.shown().size();
  }
  CHECK(hidden_cells == 0);
  CHECK(shown >= 30);
}

}  // namespace interlace::test
