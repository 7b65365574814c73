#include "common/base/qr_code.hpp"

#if INTERLACE_QR_CODES
#include <qrcodegen.hpp>
#endif

namespace interlace {

std::optional<QrCode> qr_code_of([[maybe_unused]] const std::string& text) {
#if INTERLACE_QR_CODES
  constexpr int border = 4;
  try {
    // A screen does not get smudged, and the least correction gives the largest modules.
    const auto made = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
    QrCode code{.size = made.getSize() + 2 * border};
    for (int y = 0; y < code.size; ++y) {
      for (int x = 0; x < code.size; ++x) code.modules.push_back(made.getModule(x - border, y - border));
    }
    return code;
  } catch (const qrcodegen::data_too_long&) {
    return std::nullopt;
  }
#else
  return std::nullopt;
#endif
}

}  // namespace interlace
