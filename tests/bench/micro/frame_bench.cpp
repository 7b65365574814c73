#include <benchmark/benchmark.h>

#include "client/desktop/desktop_machine.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"
#include "common/game/game.hpp"
#include "tests/bench/micro/crowd.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::bench {
namespace {

constexpr Duration frame_time = Duration{1s} / 60;

/// A link to nowhere, whose news is whatever the benchmark leaves in the list.
class ListLink final : public Link {
 public:
  explicit ListLink(std::vector<News>& news) : news_(&news) {}
  void send(ClientMessage /*message*/) override {}
  std::vector<News> take_news() override { return std::exchange(*news_, {}); }
  std::vector<Address> join_addresses() const override { return {{"192.0.2.7"}}; }

 private:
  std::vector<News>* news_;
};

/// The whole client in a round at 1920 × 1080, less the window. Each letter is a block.
class Stage final : public Typeface, public Devices {
 public:
  Stage(const View& view, bool seated)
      : app_(Launch{.config_folder = folder_.path()}, *this, *this, machine_) {
    app_.resize(1920, 1080);
    news_.emplace_back(
        Welcome{.seats = std::vector<Seat>(seated ? 1 : 0), .urls = {"http://192.0.2.7:7777/"}});
    hear(view);
    app_.open(match_screen(app_, std::make_unique<ListLink>(news_), std::vector<LocalPlayer>(seated ? 1 : 0),
                           Destination{}));
    // Until the opening animations have ended.
    for (int frames = 0; frames < 120; ++frames) next_frame();
  }

  void hear(const View& view, std::span<const Event> events = {}) {
    news_.emplace_back(State{std::make_shared<const View>(view), {events.begin(), events.end()}});
  }
  void tap(const std::string& key) {
    app_.take({.kind = InputEvent::Kind::press, .key = key}, now_);
    app_.take({.kind = InputEvent::Kind::release, .key = key}, now_);
  }
  std::span<const Vertex> next_frame() {
    app_.update(now_ += frame_time);
    return app_.draw(now_).triangles();
  }

  Line shape(std::u32string_view text, int size, bool /*bold*/) override {
    Line line;
    for (const char32_t character : text) {
      line.glyphs.push_back({{0, character}, {line.width, 0}});
      line.width += static_cast<float>(size) / 2;
    }
    return line;
  }
  Picture render(GlyphId /*glyph*/, int size) override {
    return {{0, -static_cast<float>(size)}, size / 2, size, std::vector<std::uint8_t>(size / 2 * size, 255)};
  }
  bool covers(char32_t /*character*/) override { return true; }
  std::string clipboard() override { return {}; }
  void play(const Cue& /*cue*/) override {}
  void set_ambience(const Ambience& /*ambience*/) override {}
  Gamepads& gamepads() override { return no_pads_; }

 private:
  test::TempDir folder_;
  std::vector<News> news_;
  Time now_ = Time{} + 1h;
  DesktopMachine machine_{{}, {}};
  Gamepads no_pads_;
  App app_;
};

/// Below the pieces and their names, all is settled but one cell of each row of a section, and neighbours
/// differ. So every lane is in danger.
Game full_board() {
  Setup setup = crowd_of(max_seats);
  setup.rules.mode = Mode::versus;
  setup.rules.time_limit_ticks = 5 * ticks_per_second;  // so that the last seconds show
  Board board{board_width(setup.rules, max_seats), setup.rules.height};
  for (int row = box_size + 3; row < board.height(); ++row) {
    for (int col = 0; col < board.width(); ++col) {
      if (col % 20 != row % 20) board.set({row, col}, tile_of((row * 7 + col) % max_seats));
    }
  }
  setup.position = Position{board, {}};
  return Game{setup};
}

/// Far more than any round has: in each frame one seat drops a piece into four rows, pushes a chain of four,
/// steals and wears the crown.
void add_feats(View& view, std::vector<Event>& events, std::int64_t frame) {
  const auto seat = static_cast<Seat>(frame * 5 % max_seats);
  const auto after = [&](int places) { return (seat + places) % max_seats; };
  const int col = view.lane(seat).first;
  for (SeatView& other : view.seats)
    other.score = 1000 * ((frame + max_seats - 13 * other.seat % max_seats) / max_seats);
  view.seats[seat].score += 500;
  view.level = 1 + static_cast<int>(frame / 60 % max_level);
  view.cup = Shared{Cup{.rounds = 5}};
  events.insert(events.end(),
                {Locked{seat, Piece{0, 25, col, 1}}, Cleared{col / 20, {26, 27, 28, 29}},
                 Pushed{seat, Action::right, {after(1), after(2), after(3)}}, Stole{seat, after(1)}});
}

/// Before each frame, twenty players move, which is 20 actions a second from each.
void build_frame(benchmark::State& state, bool seated) {
  Game game = full_board();
  Stage stage{game.view(), seated};
  SplitMix random{1};
  std::size_t vertices = 0;
  std::int64_t frame = 0;
  for ([[maybe_unused]] auto turn : state) {
    std::vector<Event> events;
    for (int moves = 0; moves < 20; ++moves) {
      game.apply(random.below(max_seats), random.below(2) == 0 ? Action::left : Action::right);
      events.insert(events.end(), game.events().begin(), game.events().end());
    }
    View view = game.view();
    add_feats(view, events, ++frame);
    stage.hear(view, events);
    vertices = stage.next_frame().size();
  }
  state.counters["vertices"] = static_cast<double>(vertices);
  if (vertices < 10'000) state.SkipWithError("the board was not drawn");
}
BENCHMARK_CAPTURE(build_frame, player, true);
BENCHMARK_CAPTURE(build_frame, spectator, false);

bool same_picture(std::span<const Vertex> a, std::span<const Vertex> b) {
  return std::ranges::equal(a, b, {}, &Vertex::at, &Vertex::at);
}

/// Counts the frames from a key press until a client whose answer takes 100 ms shows what one with no delay
/// shows, and one where no key was pressed does not.
void key_to_frame(benchmark::State& state) {
  for ([[maybe_unused]] auto turn : state) {
    Game game{crowd_of(4)};
    Stage far{game.view(), true};
    Stage near{game.view(), true};
    Stage untouched{game.view(), true};
    // The weather goes by the time since the last state.
    far.hear(game.view());
    untouched.hear(game.view());
    game.apply(Seat{0}, Action::right);
    View answer = game.view();
    answer.seats[0].ack = 1;
    far.tap("Right");
    untouched.tap("F12");
    near.tap("Right");
    near.hear(answer);
    int frames = 1;
    for (; frames < 60; ++frames) {
      if (frames == 100ms / frame_time + 1) far.hear(answer);
      const auto shown = far.next_frame();
      const bool has_moved = !same_picture(shown, untouched.next_frame());
      if (same_picture(shown, near.next_frame()) && has_moved) break;
    }
    state.counters["frames"] = frames;
  }
}
BENCHMARK(key_to_frame)->Iterations(1);

}  // namespace
}  // namespace interlace::bench
