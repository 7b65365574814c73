#include "client/desktop/window.hpp"

#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <SFML/System/Err.hpp>
#include <atomic>
#include <csignal>
#include <thread>

#include "client/desktop/sfml_devices.hpp"
#include "client/desktop/sfml_input.hpp"
#include "client/desktop/system.hpp"
#include "client/desktop/system_typeface.hpp"
#include "common/system/platform.hpp"

namespace interlace {
namespace {

/// A little under a 60 Hz frame, so that the display's own pace rules where there is one.
constexpr Duration frame_interval = 16ms;
/// SFML does not say when a covered window needs painting again.
constexpr Duration repaint_interval = 1s;

std::atomic<bool> interrupted = false;

sf::VideoMode usual_size() {
  const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
  // On a dense screen the window opens as large as it would look on an ordinary one.
  const unsigned density = std::max(1U, std::min(desktop.width / 1920, desktop.height / 1080));
  return {std::min(1280 * density, desktop.width), std::min(720 * density, desktop.height)};
}

constexpr unsigned icon_side = 64;

/// Four tiles, as the game draws them.
std::vector<Color> icon_pixels() {
  std::vector<Color> pixels;
  constexpr unsigned half = icon_side / 2;
  for (unsigned y = 0; y < icon_side; ++y) {
    for (unsigned x = 0; x < icon_side; ++x) {
      const Vec at = Vec{real(x % half) + 0.5F, real(y % half) + 0.5F} * (2.F / half) - Vec{1, 1};
      const Color color = seat_color(static_cast<Seat>(x / half + 2 * (y / half)));
      pixels.push_back(faded(mixed(palette::black, color, sprite_shade(Sprite::tile, at)),
                             sprite_covers(Sprite::tile, at) ? 1 : 0));
    }
  }
  return pixels;
}

class GameWindow {
 public:
  explicit GameWindow(App& app) : app_(&app) {}

  void run() {
    while (!closed_ && !interrupted && !app_->has_quit()) {
      if (fullscreen_ != app_->fullscreen()) open();
      const bool pressed = take_events();
      const Time now = platform::now();
      app_->update(now);
      // A key press does not wait for the frame's turn.
      const Duration since = now - last_frame_;
      if ((app_->needs_frame() && (pressed || since >= frame_interval)) || since >= repaint_interval) {
        last_frame_ = now;
        paint(app_->draw(now));
      } else {
        // SFML cannot wait for an event with a time limit.
        std::this_thread::sleep_for(app_->is_live() || app_->needs_frame() ? 2ms : 12ms);
      }
    }
  }

 private:
  void open() {
    fullscreen_ = app_->fullscreen();
    const sf::VideoMode mode = *fullscreen_ ? sf::VideoMode::getDesktopMode() : usual_size();
    // SFML cannot go full screen on a display that lists no modes; a bare window of its size does as well.
    const sf::Uint32 whole = mode.isValid() ? sf::Style::Fullscreen : sf::Style::None;
    window_.create(mode, "Interlace", *fullscreen_ ? whole : sf::Uint32{sf::Style::Default});
    if (!window_.isOpen() || (texture_.getSize().x == 0 && !texture_.create(Atlas::side, Atlas::side))) {
      throw std::runtime_error{"cannot open a window with OpenGL"};
    }
    const sf::VideoMode desktop = sf::VideoMode::getDesktopMode();
    window_.setPosition({static_cast<int>(desktop.width - mode.width) / 2,
                         static_cast<int>(desktop.height - mode.height) / 2});
    window_.setVerticalSyncEnabled(true);
    window_.setIcon(icon_side, icon_side, reinterpret_cast<const sf::Uint8*>(icon_pixels().data()));
    resize(window_.getSize().x, window_.getSize().y);
    // The old window's keys will never be released.
    input_ = {};
    app_->take({.kind = InputEvent::Kind::focus_lost}, platform::now());
  }

  void resize(unsigned width, unsigned height) {
    window_.setView(sf::View{{0, 0, real(width), real(height)}});
    app_->resize(static_cast<int>(width), static_cast<int>(height));
  }

  /// Returns whether anything was pressed.
  bool take_events() {
    bool pressed = false;
    for (sf::Event event{}; window_.pollEvent(event);) {
      if (event.type == sf::Event::Closed) closed_ = true;
      if (event.type == sf::Event::Resized) resize(event.size.width, event.size.height);
      for (const InputEvent& input : input_.translate(event, platform::now())) {
        pressed = pressed || input.is_fresh_press();
        app_->take(input, platform::now());
      }
    }
    for (const InputEvent& input : input_.repeats(platform::now())) app_->take(input, platform::now());
    return pressed;
  }

  void paint(Canvas& canvas) {
    if (const Atlas::Rows rows = canvas.atlas().take_changes(); rows.count > 0) {
      static_assert(sizeof(Color) == 4);
      texture_.update(reinterpret_cast<const sf::Uint8*>(rows.pixels.data()), Atlas::side, rows.count, 0,
                      rows.first);
    }
    // The canvas lays its vertices out as SFML does, which spares copying a hundred thousand a frame.
    static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
                  offsetof(Vertex, color) == offsetof(sf::Vertex, color) &&
                  offsetof(Vertex, texel) == offsetof(sf::Vertex, texCoords));
    const auto triangles = canvas.triangles();
    window_.clear();
    window_.draw(reinterpret_cast<const sf::Vertex*>(triangles.data()), triangles.size(), sf::Triangles,
                 &texture_);
    window_.display();
  }

  App* app_;
  sf::RenderWindow window_;
  sf::Texture texture_;
  SfmlInput input_;
  std::optional<bool> fullscreen_;
  Time last_frame_;
  bool closed_ = false;
};

}  // namespace

void run_window(Launch launch, Machine& machine, const std::function<ScreenPtr(App&)>& first) {
  if (const auto problem = platform::display_problem()) {
    throw std::runtime_error{*problem + ". The game needs a desktop; interlace-server runs without one"};
  }
  for (const int number : platform::stop_signals())
    static_cast<void>(std::signal(number, [](int) { interrupted = true; }));
  const auto typeface = system_typeface();
  const auto devices = sfml_devices();
  // What is left for SFML to say, such as that a display has no vertical sync, a player can do nothing about.
  sf::err().rdbuf(nullptr);
  launch.locale = platform::locale_name();
  App app{std::move(launch), *typeface, *devices, machine};
  if (first) app.open(first(app));
  GameWindow{app}.run();
}

}  // namespace interlace
