# Each unit of a release build would parse these headers again, which a first scripts/play waits for. Other builds
# go without, so that a missing include shows there.
if(NOT CMAKE_BUILD_TYPE STREQUAL Release OR NOT CMAKE_CXX_COMPILER_ID STREQUAL GNU OR CMAKE_CROSSCOMPILING)
  return()
endif()

# It has a target to itself, since g++ refuses the result to any unit that lacks one of its definitions.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(interlace_precompiled OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/precompiled.cpp)
target_link_libraries(interlace_precompiled PRIVATE fmt::fmt)
# On Debian 13 the window's libraries define this, and the headers read it, so all units must agree.
target_compile_definitions(interlace_precompiled PRIVATE _REENTRANT)
target_precompile_headers(interlace_precompiled PRIVATE
  <algorithm> <array> <atomic> <chrono> <cmath> <condition_variable> <deque> <filesystem> <fstream> <functional>
  <map> <memory> <mutex> <optional> <ranges> <set> <span> <string> <thread> <unordered_map> <variant> <vector>
  <fmt/format.h>)

foreach(folder common proto server client)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type MATCHES "^(STATIC_LIBRARY|EXECUTABLE)$")
      target_compile_definitions(${target} PRIVATE _REENTRANT)
      target_precompile_headers(${target} REUSE_FROM interlace_precompiled)
    endif()
  endforeach()
endforeach()
