#include "client/desktop/sfml_window.hpp"

#include <SFML/Config.hpp>
#include <SFML/Graphics/RenderWindow.hpp>
#include <SFML/Graphics/Texture.hpp>
#include <SFML/Graphics/Vertex.hpp>
#include <SFML/System/Err.hpp>
#include <SFML/Window/Clipboard.hpp>
#include <SFML/Window/Event.hpp>
#include <bit>
#include <stdexcept>

#include "common/base/text.hpp"

namespace interlace {
namespace {

using InputKind = InputEvent::Kind;

#if SFML_VERSION_MAJOR > 2 || SFML_VERSION_MINOR > 5

// clang-format off: a table, in the order of SFML's scancodes.
constexpr auto sfml_places = std::to_array<std::string_view>({
    "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V",
    "W", "X", "Y", "Z", "1", "2", "3", "4", "5", "6", "7", "8", "9", "0", "Enter", "Escape", "Backspace", "Tab",
    "Space", "Hyphen", "Equal", "LBracket", "RBracket", "Backslash", "Semicolon", "Quote", "Tilde", "Comma",
    "Period", "Slash"});
// clang-format on

/// The keys beyond the table are the same in every layout.
std::string_view place_of(const auto& key) {
  const int scancode = static_cast<int>(key.scancode);
  return scancode >= 0 && scancode < std::ssize(sfml_places) ? sfml_places[scancode] : "";
}

KeyboardLayout sfml_layout() {
  KeyboardLayout layout;
  for (int index = 0; index < std::ssize(sfml_places); ++index) {
    const std::string key{sfml_places[index]};
    const auto scancode = static_cast<sf::Keyboard::Scancode>(index);
    const sf::String label = sf::Keyboard::getDescription(scancode);
    if (!types_symbol(key) || label.getSize() != 1) continue;
    const std::string_view name = key_of_us_symbol(label[0]);
    layout.labels[key] = name.empty() ? to_utf8(std::u32string{label[0]}) : std::string{us_symbol(name)};
  }
  return layout;
}

#else

std::string_view place_of(const auto& /*key*/) {
  return "";
}

KeyboardLayout sfml_layout() {
  return {};
}

#endif

InputEvent key_event(InputKind kind, const auto& key) {
  const int code = static_cast<int>(key.code);
  std::string_view name = place_of(key);
  if (name.empty() && code >= 0 && code < std::ssize(symbol_names())) name = symbol_names()[code];
  if (name.empty()) return {};
  return {.kind = kind,
          .key = std::string{name},
          .control = (key.control && !key.alt) || key.system,
          .shift = key.shift};
}

InputEvent pointer_event(InputKind kind, sf::Vector2i at, float notches = 0) {
  return {.kind = kind, .at = {real(at.x), real(at.y)}, .notches = notches};
}

#if SFML_VERSION_MAJOR > 2

bool create_both(sf::RenderWindow& window, sf::Vector2u size, sf::Texture& texture) {
  window.create(sf::VideoMode{size}, "Interlace");
  return window.isOpen() && texture.resize({Atlas::side, Atlas::side});
}

void set_icon_of(sf::RenderWindow& window, unsigned side, const std::uint8_t* pixels) {
  window.setIcon({side, side}, pixels);
}

void set_rows(sf::Texture& texture, const std::uint8_t* pixels, unsigned first, unsigned count) {
  texture.update(pixels, {Atlas::side, count}, {0, first});
}

platform::WindowHandle handle_of(const sf::RenderWindow& window) {
  return std::bit_cast<platform::WindowHandle>(window.getNativeHandle());
}

std::optional<InputEvent> poll_window(sf::RenderWindow& window, bool& closed) {
  using sf::Event;
  const std::optional<Event> event = window.pollEvent();
  if (!event) return std::nullopt;
  closed = closed || event->is<Event::Closed>();
  if (event->is<Event::FocusGained>()) return InputEvent{.kind = InputKind::focus_gained};
  if (event->is<Event::FocusLost>()) return InputEvent{.kind = InputKind::focus_lost};
  if (const auto* key = event->getIf<Event::KeyPressed>()) return key_event(InputKind::press, *key);
  if (const auto* key = event->getIf<Event::KeyReleased>()) return key_event(InputKind::release, *key);
  if (const auto* text = event->getIf<Event::TextEntered>())
    return InputEvent{.kind = InputKind::text, .character = text->unicode};
  if (const auto* move = event->getIf<Event::MouseMoved>())
    return pointer_event(InputKind::pointer_move, move->position);
  if (const auto* turn = event->getIf<Event::MouseWheelScrolled>();
      turn && turn->wheel == sf::Mouse::Wheel::Vertical)
    return pointer_event(InputKind::wheel, turn->position, turn->delta);
  if (const auto* down = event->getIf<Event::MouseButtonPressed>();
      down && down->button == sf::Mouse::Button::Left)
    return pointer_event(InputKind::pointer_down, down->position);
  if (const auto* up = event->getIf<Event::MouseButtonReleased>();
      up && up->button == sf::Mouse::Button::Left)
    return pointer_event(InputKind::pointer_up, up->position);
  return InputEvent{};
}

#else

bool create_both(sf::RenderWindow& window, sf::Vector2u size, sf::Texture& texture) {
  window.create({size.x, size.y}, "Interlace");
  return window.isOpen() && texture.create(Atlas::side, Atlas::side);
}

void set_icon_of(sf::RenderWindow& window, unsigned side, const std::uint8_t* pixels) {
  window.setIcon(side, side, pixels);
}

void set_rows(sf::Texture& texture, const std::uint8_t* pixels, unsigned first, unsigned count) {
  texture.update(pixels, Atlas::side, count, 0, first);
}

platform::WindowHandle handle_of(const sf::RenderWindow& window) {
  return std::bit_cast<platform::WindowHandle>(window.getSystemHandle());
}

std::optional<InputEvent> poll_window(sf::RenderWindow& window, bool& closed) {
  using sf::Event;
  Event event{};
  if (!window.pollEvent(event)) return std::nullopt;
  closed = closed || event.type == Event::Closed;
  switch (event.type) {
    case Event::GainedFocus: return InputEvent{.kind = InputKind::focus_gained};
    case Event::LostFocus: return InputEvent{.kind = InputKind::focus_lost};
    case Event::KeyPressed: return key_event(InputKind::press, event.key);
    case Event::KeyReleased: return key_event(InputKind::release, event.key);
    case Event::TextEntered: return InputEvent{.kind = InputKind::text, .character = event.text.unicode};
    case Event::MouseMoved:
      return pointer_event(InputKind::pointer_move, {event.mouseMove.x, event.mouseMove.y});
    case Event::MouseWheelScrolled: {
      const auto& turn = event.mouseWheelScroll;
      if (turn.wheel != sf::Mouse::VerticalWheel) return InputEvent{};
      return pointer_event(InputKind::wheel, {turn.x, turn.y}, turn.delta);
    }
    case Event::MouseButtonPressed:
    case Event::MouseButtonReleased: {
      if (event.mouseButton.button != sf::Mouse::Left) return InputEvent{};
      const bool down = event.type == Event::MouseButtonPressed;
      return pointer_event(down ? InputKind::pointer_down : InputKind::pointer_up,
                           {event.mouseButton.x, event.mouseButton.y});
    }
    default: return InputEvent{};
  }
}

#endif

const std::uint8_t* bytes_of(std::span<const Color> pixels) {
  static_assert(sizeof(Color) == 4);
  return reinterpret_cast<const std::uint8_t*>(pixels.data());
}

}  // namespace

struct SfmlWindow::Parts {
  sf::RenderWindow window;
  sf::Texture texture;
};

SfmlWindow::SfmlWindow(const platform::ScreenArea& area) {
  // What is left for SFML to say, such as that a display has no vertical sync, a player can do nothing about.
  sf::err().rdbuf(nullptr);
  parts_ = std::make_unique<Parts>();
  if (!create_both(parts_->window, sf::Vector2u{sf::Vector2i{area.width, area.height}}, parts_->texture))
    throw std::runtime_error{"cannot open a window with OpenGL"};
  parts_->texture.setSmooth(true);
  parts_->window.setPosition({area.x, area.y});
  parts_->window.setVerticalSyncEnabled(true);
}

SfmlWindow::~SfmlWindow() = default;

platform::WindowHandle SfmlWindow::handle() const {
  return handle_of(parts_->window);
}

void SfmlWindow::set_icon(unsigned side, std::span<const Color> pixels) {
  set_icon_of(parts_->window, side, bytes_of(pixels));
}

std::optional<InputEvent> SfmlWindow::next_event() {
  return poll_window(parts_->window, closed_);
}

Vec SfmlWindow::size() const {
  return {real(parts_->window.getSize().x), real(parts_->window.getSize().y)};
}

void SfmlWindow::paint(Canvas& canvas) {
  auto& [window, texture] = *parts_;
  // sf::Texture::update checks no bounds, so only whole rows of the atlas are sent.
  if (const Atlas::Rows rows = canvas.atlas().take_changes(); rows.count > 0)
    set_rows(texture, bytes_of(rows.pixels), rows.first, rows.count);
  // The canvas lays its vertices out as SFML does, which spares copying a hundred thousand a frame.
  static_assert(sizeof(Vertex) == sizeof(sf::Vertex) &&
                offsetof(Vertex, color) == offsetof(sf::Vertex, color) &&
                offsetof(Vertex, texel) == offsetof(sf::Vertex, texCoords));
  const auto triangles = canvas.triangles();
  window.setView(sf::View{sf::FloatRect{{0, 0}, sf::Vector2f{window.getSize()}}});
  window.clear();
  window.draw(reinterpret_cast<const sf::Vertex*>(triangles.data()), triangles.size(),
              sf::PrimitiveType::Triangles, &texture);
  window.display();
}

std::string SfmlWindow::clipboard() {
  const sf::String text = sf::Clipboard::getString();
  return to_utf8(std::u32string{text.begin(), text.end()});
}

KeyboardLayout SfmlWindow::keyboard_layout() {
  return sfml_layout();
}

}  // namespace interlace
