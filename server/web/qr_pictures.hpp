#pragma once

#include <string>

#include "common/base/qr_code.hpp"

// Both are black on white whatever surrounds them, since many scanners cannot read the reverse.

namespace interlace {

std::string qr_as_svg(const QrCode& code);
/// Lines of half blocks, two modules to a character.
std::string qr_for_terminal(const QrCode& code);

}  // namespace interlace
