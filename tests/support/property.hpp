#pragma once

#include <cstdint>
#include <functional>

namespace interlace::test {

/// Has RapidCheck try the property, which uses RC_ASSERT and may draw more values, on many seeds. The cases
/// are the same in every run, unless RC_PARAMS is set, as in RC_PARAMS="max_success=10000".
void check_property(int cases, const std::function<void(std::uint64_t seed)>& property);

}  // namespace interlace::test
