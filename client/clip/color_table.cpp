#include "client/clip/color_table.hpp"

#include <algorithm>
#include <cmath>

namespace interlace {
namespace {

std::uint32_t hex_of(Color color) {
  return std::uint32_t{color.r} << 16U | std::uint32_t{color.g} << 8U | color.b;
}

/// Squared, and weighted roughly as the eye does.
int color_distance(Color a, Color b) {
  const int red = a.r - b.r;
  const int green = a.g - b.g;
  const int blue = a.b - b.b;
  return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

}  // namespace

void ColorTable::count(const Image& sample) {
  int* tally = nullptr;
  Color last;
  for (const Color pixel : sample.pixels) {
    if (tally == nullptr || pixel != last) tally = &counts_[hex_of(last = pixel)];
    ++*tally;
  }
}

void ColorTable::choose() {
  struct Candidate {
    std::uint32_t hex = 0;
    float weight = 0;
    float claim = 0;
  };
  constexpr float farthest = 1e6F;
  std::vector<Candidate> candidates;
  for (const auto& [hex, count] : counts_) {
    // The root keeps a wide ground from taking all, and leaves some for the edges of letters.
    const float weight = std::sqrt(real(count));
    candidates.push_back({hex, weight, weight * farthest});
  }
  // So that the same clip comes out everywhere.
  std::ranges::sort(candidates, {}, &Candidate::hex);
  while (colors_.size() < std::min(most_colors, candidates.size())) {
    const Color chosen =
        colors_.emplace_back(rgb(std::ranges::max_element(candidates, {}, &Candidate::claim)->hex));
    for (Candidate& it : candidates)
      it.claim = std::min(it.claim, it.weight * real(color_distance(rgb(it.hex), chosen)));
  }
}

bool ColorTable::passes_for(std::uint8_t index, Color color) const {
  constexpr int unseen = 60;
  return color_distance(colors_[index], color) <= unseen;
}

std::uint8_t ColorTable::nearest(Color color) {
  const auto [known, is_new] = known_.try_emplace(hex_of(color));
  if (is_new) {
    const auto best =
        std::ranges::min_element(colors_, {}, [&](Color it) { return color_distance(it, color); });
    known->second = static_cast<std::uint8_t>(best - colors_.begin());
  }
  return known->second;
}

}  // namespace interlace
