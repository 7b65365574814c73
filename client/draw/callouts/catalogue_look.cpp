#include "client/draw/callouts/catalogue_look.hpp"

#include <utility>

#include "client/draw/board/layers.hpp"

namespace interlace {

Sprite sprite_named(std::string_view name) {
  return from_keyword<Sprite>(name).value_or(Sprite::star);
}

Color color_named(std::string_view name, std::int64_t count) {
  if (name == "clear") return clear_color(count);
  if (name == "level") return level_color(static_cast<int>(std::clamp<std::int64_t>(count, 1, INT32_MAX)));
  constexpr auto colors = std::to_array<std::pair<std::string_view, Color>>({{"dim", palette::dim},
                                                                             {"accent", palette::accent},
                                                                             {"good", palette::good},
                                                                             {"bad", palette::bad},
                                                                             {"gold", palette::gold},
                                                                             {"flame", palette::flame}});
  for (const auto& [known, color] : colors) {
    if (known == name) return color;
  }
  return palette::text;
}

Color clear_color(std::int64_t rows) {
  if (rows <= 2) return rows == 2 ? rgb(0x5CD6FF) : palette::dim;
  return rows == 3 ? rgb(0xB6F05A) : rgb(0xFF8AD0);
}

}  // namespace interlace
