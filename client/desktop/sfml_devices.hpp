#pragma once

#include <memory>

#include "client/ui/ui.hpp"

namespace interlace {

/// The clipboard and the speakers. With no audio device it is silent, on the terminal too.
std::unique_ptr<Devices> sfml_devices();

}  // namespace interlace
