#pragma once

#include <string>

#include "tests/support/temp_dir.hpp"

namespace interlace::test {

inline std::string sample_text(const std::string& name) {
  return read_file(INTERLACE_SOURCE_DIR "/tests/migrations/samples/" + name);
}

}  // namespace interlace::test
