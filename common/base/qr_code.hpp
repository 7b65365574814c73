#pragma once

#include <optional>
#include <string>
#include <vector>

namespace interlace {

/// A square of modules, with the light border that a scanner needs.
struct QrCode {
  int size = 0;
  std::vector<bool> modules;  // row by row

  /// All that lies outside is light.
  bool dark(int x, int y) const { return x >= 0 && y >= 0 && x < size && y < size && modules[y * size + x]; }
};

/// Nothing if the text is too long for a code, or if the program was built without qrcodegen.
std::optional<QrCode> qr_code_of(const std::string& text);

}  // namespace interlace
