// One libFuzzer program for all the targets; see scripts/fuzz.
//   INTERLACE_FUZZ_TARGET  the target to run; without it the program lists them
//   INTERLACE_FUZZ_SEEDS   a folder: write the target's seeds there, and stop

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "tests/fuzz/target.hpp"

namespace interlace::fuzz {
namespace {

Target choose_target() {
  const char* name = std::getenv("INTERLACE_FUZZ_TARGET");
  for (const auto& targets : {network_targets(), web_targets(), file_targets()}) {
    for (const Target& target : targets) {
      if (name == nullptr) std::cout << target.name << '\n';
      if (name != nullptr && target.name == name) return target;
    }
  }
  if (name != nullptr) std::cerr << "there is no target " << name << '\n';
  std::exit(name == nullptr ? 0 : 2);
}

const Target& chosen_target() {
  static const Target target = choose_target();
  return target;
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
  const Target& target = chosen_target();
  const char* folder = std::getenv("INTERLACE_FUZZ_SEEDS");
  if (folder == nullptr) return 0;
  int number = 0;
  for (const std::string& seed : target.seeds()) {
    std::ofstream{std::filesystem::path{folder} / ("seed-" + std::to_string(++number)), std::ios::binary}
        << seed;
  }
  std::exit(0);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  chosen_target().run({data, data + size});
  return 0;
}

}  // namespace interlace::fuzz
