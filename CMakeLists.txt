cmake_minimum_required(VERSION 3.22)
project(Interlace VERSION 1.0.0 LANGUAGES CXX)

option(INTERLACE_CLIENT "Build the window; without it SFML is not needed" ON)
option(INTERLACE_TESTS "Build the tests" OFF)
option(INTERLACE_BENCH "Build the benchmarks" OFF)
option(INTERLACE_WERROR "Treat warnings as errors" OFF)
set(INTERLACE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 16 CACHE STRING "Sources compiled as one, where CMAKE_UNITY_BUILD is on")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MSVC)
  add_compile_options(/W4 /utf-8 /bigobj $<$<BOOL:${INTERLACE_WERROR}>:/WX>)
else()
  # Designated initialisers leave members at their defaults on purpose, and seats and cells are ints.
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wnon-virtual-dtor
    -Wno-missing-field-initializers -Wno-sign-conversion $<$<BOOL:${INTERLACE_WERROR}>:-Werror>)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # Optimising g++ reports these falsely inside std::string, std::optional and std::variant.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  # In a unity build it takes every source for a header.
  add_compile_options(-Wno-subobject-linkage)
endif()
if(INTERLACE_SANITIZE)
  add_compile_options(-fsanitize=${INTERLACE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${INTERLACE_SANITIZE})
endif()

# A library of every source below the present folder but main.cpp. Includes are written from the top of the
# tree: "common/game.hpp".
function(interlace_library name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(interlace_${name} STATIC ${sources})
  target_include_directories(interlace_${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

add_subdirectory(common)
add_subdirectory(proto)
add_subdirectory(server)
add_subdirectory(client)
if(INTERLACE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(INTERLACE_BENCH)
  add_subdirectory(tests/bench)
endif()
