#pragma once

#include <cstdint>

namespace interlace::bench {

/// How often this thread has called `new`.
std::int64_t allocations();

}  // namespace interlace::bench
