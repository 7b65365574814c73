#include "client/draw/board/dockhand.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "client/draw/board/tiles.hpp"
#include "client/draw/callouts/callouts.hpp"
#include "client/draw/effects/event_effects.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

constexpr Time push_start = Time{} + 1h;

/// Seat 0 has 2 in front of it, and then 1.
class ChainOfThree {
 public:
  ChainOfThree() {
    for (const auto [seat, col] : {std::array{0, 0}, {2, 4}, {1, 8}})
      view_.seats[seat].piece = Piece{0, 10, col};
  }
  void show(const Event& event, Duration at = {}) {
    effects_.observe(view_, std::vector{event}, limit_, push_start + at);
  }
  Pose pose(Seat seat, Duration at) const {
    const auto contact = effects_.contact(falling_pieces(view_)[seat], push_start + at);
    return contact ? pose_in_push({}, *contact, seat) : Pose{};
  }
  Vec recoil(Seat seat, Duration at) const { return effects_.recoil(seat, push_start + at); }
  Duration first_squash(Seat seat) const {
    Duration at{};
    while (at < 1s && pose(seat, at).squash == Vec{}) at += 10ms;
    return at;
  }

 private:
  View view_ = crowd(3);
  EventEffects effects_;
  StrobeLimit limit_;
};

}  // namespace

TEST_CASE("a squash runs along the chain, however fast the pusher repeats") {
  ChainOfThree chain;
  const Pushed push{0, Action::right, {1, 2}};
  chain.show(push);
  const Duration last = chain.first_squash(1);
  CHECK(chain.first_squash(0) < chain.first_squash(2));
  CHECK(chain.first_squash(2) < last);
  CHECK(chain.pose(1, last).squash.x > 0);
  CHECK(chain.pose(0, 0ms).expression == Expression::pushing);
  CHECK(chain.pose(1, 0ms).expression == Expression::calm);
  CHECK(chain.pose(1, last).expression == Expression::pushed);
  CHECK(chain.pose(1, 800ms).expression == Expression::calm);
  for (const Duration at : {33ms, 66ms, 99ms}) chain.show(push, at);
  CHECK(chain.first_squash(1) == last);
}

TEST_CASE("a refusal recoils from the far end to the pusher") {
  ChainOfThree chain;
  chain.show(Blocked{0, Action::right, {1, 2}});
  const Duration last = chain.first_squash(0);
  CHECK(chain.first_squash(1) < chain.first_squash(2));
  CHECK(chain.first_squash(2) < last);
  CHECK(chain.recoil(0, last).x < 0);
  CHECK(chain.pose(0, last).expression == Expression::stuck);
  CHECK(chain.recoil(0, 800ms) == Vec{});
}

TEST_CASE("every shape has its face on its body, and its mark beside the face") {
  for (const Shape& shape :
       ShapeSet{GENERATE(BuiltInSet::original, BuiltInSet::large, BuiltInSet::tetromino)}) {
    for (const std::vector<Cell>& cells : shape.rotations) {
      const auto [face, straddles, mark] = anatomy_of(cells);
      const Cell other_half = face + Cell{0, straddles ? -1 : 0};
      const auto has = [&](Cell at) { return std::ranges::binary_search(cells, at); };
      const bool is_marked = mark && has(*mark) && mark != face && mark != other_half;
      CAPTURE(shape.name);
      CHECK((has(face) && has(other_half) && (is_marked || cells.size() < 3)));
    }
  }
}

TEST_CASE("in a game of teams a dockhand has its team's colour and its seat's mark") {
  View view = crowd(4);
  view.seats[2].team = 1;
  CHECK(dockhand_of(2, {}, view, {}).color == seat_color(2));
  view.teams.resize(2);
  CHECK(dockhand_of(2, {}, view, {}).color == team_color(1));
  CHECK(dockhand_of(2, {}, view, {}).mark == seat_mark(2));
}

TEST_CASE("callouts keep off the rows where pieces appear, and off one's own piece") {
  Rig rig;
  Canvas canvas{rig};
  canvas.begin(1280, 720);
  View view = crowd(4);
  view.seats[0].piece = Piece{1, 4, 3};
  const Framing framing = frame_whole(view.board, {240, 40, 800, 640}, canvas.scale());
  const Viewport& port = framing.viewports.front();
  Callouts callouts;
  callouts.observe(view,
                   std::vector<Moment>{{MomentKind::chain, 1, {1, 5}, 3}, {MomentKind::chain, 2, {7, 5}, 3}},
                   push_start);
  callouts.draw(canvas, framing, view, {.local = {0}}, push_start + 200ms);
  CHECK(callouts.taken().size() == 2);
  for (const Rect& box : callouts.taken()) {
    CHECK(box.y >= port.rect_of(Cell{box_size, 0}).y);
    CHECK(!box.overlaps(port.rect_of(*view.seats[0].piece, view.rules.pieces)));
  }
}

}  // namespace interlace::test
