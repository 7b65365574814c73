#include "client/desktop/drops.hpp"

// SFML's view takes no drops here, and Paste does the same.

namespace interlace {

struct Drops::Target {};

Drops::Drops(platform::WindowHandle /*window*/) {}

Drops::~Drops() = default;

std::optional<Drops::Dropped> Drops::next() {
  return std::nullopt;
}

}  // namespace interlace
