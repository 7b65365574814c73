#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>

#include "common/base/time.hpp"

// For linux.cpp and macos.cpp alone.

namespace interlace::platform {

std::filesystem::path home_folder();
Time read_clock(clockid_t clock);
void set_socket_option(std::intptr_t socket, int level, int option, int value);

}  // namespace interlace::platform
