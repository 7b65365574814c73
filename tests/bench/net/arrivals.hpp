#pragma once

#include <cstdint>
#include <string>

namespace interlace::bench {

/// So many phones open their WebSockets at once, each with an id that is the same in every run. Returns a
/// line of JSON: the `elapsed_ns` until all had a state, and a digest of the `places` that they then had.
std::string run_arrivals(std::uint16_t port, int phones);

}  // namespace interlace::bench
