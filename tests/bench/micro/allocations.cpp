#include "tests/bench/micro/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

thread_local std::int64_t calls_to_new = 0;

}  // namespace

std::int64_t interlace::bench::allocations() {
  return calls_to_new;
}

// Not inlined, or g++ takes the pair of `new` and `free` for a mistake.
// NOLINTBEGIN(cppcoreguidelines-no-malloc): this is what `new` is made of.
[[gnu::noinline]] void* operator new(std::size_t size) {
  ++calls_to_new;
  if (void* memory = std::malloc(size > 0 ? size : 1)) return memory;
  throw std::bad_alloc{};
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}

[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}
// NOLINTEND(cppcoreguidelines-no-malloc)
