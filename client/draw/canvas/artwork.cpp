#include "client/draw/canvas/artwork.hpp"

#include <cstring>
#include <map>
#include <mutex>
#include <stdexcept>
#include <string>

#include "client/draw/canvas/geometry.hpp"
#include "common/base/embedded.hpp"

// Static, since SFML has a copy of its own.
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#include <stb_image.h>

namespace interlace {

EmbeddedFiles art_files();

namespace {

Artwork decoded(const EmbeddedFile& file, int number) {
  Artwork art{.number = number};
  const std::vector<stbi_uc> png(file.bytes.begin(), file.bytes.end());
  stbi_uc* bytes = stbi_load_from_memory(png.data(), static_cast<int>(png.size()), &art.width, &art.height,
                                         nullptr, sizeof(Color));
  if (bytes == nullptr) throw std::runtime_error{"cannot decode " + std::string{file.path}};
  art.pixels.resize(static_cast<std::size_t>(art.width) * art.height);
  std::memcpy(static_cast<void*>(art.pixels.data()), bytes, art.pixels.size() * sizeof(Color));
  stbi_image_free(bytes);
  return art;
}

/// Each pixel counts by its opacity, so that what is clear lends the edges no colour.
Color mean_within(const Artwork& art, const Rect& area) {
  float red = 0;
  float green = 0;
  float blue = 0;
  float opacity = 0;
  for (int y = static_cast<int>(area.y); y < art.height && real(y) < area.bottom(); ++y) {
    for (int x = static_cast<int>(area.x); x < art.width && real(x) < area.right(); ++x) {
      const Color pixel = art.pixels[static_cast<std::size_t>(y) * art.width + x];
      const Rect part = area.within({real(x), real(y), 1, 1});
      const float weight = part.w * part.h * real(pixel.a);
      red += weight * real(pixel.r);
      green += weight * real(pixel.g);
      blue += weight * real(pixel.b);
      opacity += weight;
    }
  }
  if (opacity <= 0) return faded(palette::black, 0);
  const auto byte = [](float value) { return static_cast<std::uint8_t>(std::min(255.F, value + 0.5F)); };
  return {byte(red / opacity), byte(green / opacity), byte(blue / opacity),
          byte(opacity / (area.w * area.h))};
}

}  // namespace

const Artwork* find_artwork(std::string_view name) {
  struct Entry {
    int number = 0;
    std::once_flag once;  // clips are drawn on a thread of their own
    Artwork art;
  };
  static std::map<std::string_view, Entry> all = [] {
    std::map<std::string_view, Entry> found;
    for (int number = 0; const EmbeddedFile& file : art_files()) found[file.stem()].number = number++;
    return found;
  }();
  const auto found = all.find(name);
  if (found == all.end()) return nullptr;
  Entry& entry = found->second;
  std::call_once(entry.once, [&] { entry.art = decoded(art_files()[entry.number], entry.number); });
  return &entry.art;
}

const Artwork& artwork(std::string_view name) {
  const Artwork* art = find_artwork(name);
  if (art == nullptr) throw std::out_of_range{"common/content/art has no " + std::string{name} + ".svg"};
  return *art;
}

std::vector<Color> resampled(const Artwork& art, int width, int height, Action facing) {
  const bool upright = facing == Action::up || facing == Action::down;
  const bool backwards = facing == Action::left || facing == Action::up;
  const int length = upright ? height : width;
  const Vec step{real(art.width) / real(length), real(art.height) / real(upright ? width : height)};
  std::vector<Color> pixels;
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const int along = upright ? y : x;
      pixels.push_back(mean_within(art, {step.x * real(backwards ? length - 1 - along : along),
                                         step.y * real(upright ? x : y), step.x, step.y}));
    }
  }
  return pixels;
}

}  // namespace interlace
