#include "client/screens/demo/demo_player.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <vector>

#include "client/draw/scenery.hpp"
#include "common/game/demos.hpp"
#include "proto/wire/play_lines.hpp"

namespace interlace {
namespace {

/// It rests on its last state for a moment.
constexpr Duration demo_loop_time = std::chrono::seconds{demo_seconds} + 600ms;

const std::vector<State>& states_of_demo(std::string_view name) {
  static std::map<std::string, std::vector<State>, std::less<>> played;
  const auto found = played.find(name);
  return (found != played.end() ? found : played.emplace(name, built_in_demo(name)).first)->second;
}

void draw_demo_state(Ui& ui, const Rect& area, const App& app, BoardScene& scene, const View& view,
                     int tick) {
  Look look = app.look(view, {});
  look.focus = Columns{0, view.board.width()};
  look.tick = tick;
  look.unnamed = view.in_round();
  if (!look.classic) draw_scenery(ui.canvas, area, harbour_of(view), area.bottom() - area.h / 20);
  ui.canvas.fill(area, look.classic ? palette::black : faded(palette::night, 0.62F));
  ui.canvas.clipped(area, [&] { scene.draw(ui.canvas, area, view, look, ui.now); });
  ui.canvas.frame(area.inset(-3), 6, 4, palette::night);
}

}  // namespace

void DemoPlayer::draw(Ui& ui, const Rect& area, const App& app, std::string_view name) {
  if (find_demo(name) == nullptr) return;
  const std::vector<State>& states = states_of_demo(name);
  if (name != name_ || !began_ || ui.now - *began_ >= demo_loop_time) {
    *this = {};
    name_ = name;
    began_ = ui.now;
    scene_.observe(*states.front().view, {}, {}, {}, ui.now);
  }
  const int tick =
      std::min(static_cast<int>((ui.now - *began_) * ticks_per_second / 1s), states.back().view->tick);
  while (shown_ + 1 < states.size() && states[shown_ + 1].view->tick <= tick) {
    const State& state = states[++shown_];
    scene_.observe(*state.view, state.events, {}, {}, ui.now);
  }
  draw_demo_state(ui, area, app, scene_, *states[shown_].view, tick);
  ui.animate();
}

void DemoPlayer::draw_still(Ui& ui, const Rect& area, const App& app, std::string_view name) {
  if (find_demo(name) == nullptr) return;
  const std::vector<State>& states = states_of_demo(name);
  const View& view = *states[states.size() / 3].view;
  if (name != name_ || began_) {
    *this = {};
    name_ = name;
    // Long enough ago that nothing is still arriving.
    scene_.observe(view, {}, {}, {}, ui.now - 1min);
  }
  draw_demo_state(ui, area, app, scene_, view, view.tick);
}

}  // namespace interlace
