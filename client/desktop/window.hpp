#pragma once

#include <functional>

#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"

namespace interlace {

/// Opens the window, with `first` over the title screen if it is given, and runs until the person quits or a
/// signal comes. Throws if there is no display or no font.
void run_window(Launch launch, Machine& machine, const std::function<ScreenPtr(App&)>& first);

}  // namespace interlace
