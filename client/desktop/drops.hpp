#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "client/desktop/system.hpp"

namespace interlace {

/// What is dragged onto a window, of which SFML says nothing.
class Drops {
 public:
  /// A file, or text such as a link.
  using Dropped = std::variant<std::filesystem::path, std::string>;

  explicit Drops(platform::WindowHandle window);
  Drops(const Drops&) = delete;
  Drops& operator=(const Drops&) = delete;
  ~Drops();

  /// It never waits.
  std::optional<Dropped> next();

 private:
  struct Target;
  std::unique_ptr<Target> target_;
};

}  // namespace interlace
