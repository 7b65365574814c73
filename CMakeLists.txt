cmake_minimum_required(VERSION 3.22)
project(Interlace VERSION 3.0.0 LANGUAGES CXX
  DESCRIPTION "Falling blocks on one shared board, where pieces push each other")

option(INTERLACE_CLIENT "Build the window; without it SFML is not needed" ON)
option(INTERLACE_TESTS "Build the tests" OFF)
option(INTERLACE_BENCH "Build the benchmarks" OFF)
option(INTERLACE_WERROR "Treat warnings as errors" OFF)
set(INTERLACE_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 64 CACHE STRING "Sources compiled as one, where CMAKE_UNITY_BUILD is on")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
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
  # It then collects its own garbage less often, which saves a tenth of its time and takes up to 1.5 GB.
  cmake_host_system_information(RESULT memory_mb QUERY TOTAL_PHYSICAL_MEMORY)
  if(memory_mb GREATER 3500)
    add_compile_options($<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CXX>>:--param=ggc-min-heapsize=600000>)
  endif()
elseif(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  # It reports a call that libstdc++ 12 makes inside std::stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(INTERLACE_SANITIZE)
  add_compile_options(-fsanitize=${INTERLACE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${INTERLACE_SANITIZE})
endif()
if(WIN32)
  add_compile_definitions(_WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN NOMINMAX NOGDI _CRT_SECURE_NO_WARNINGS)
endif()
if(MINGW)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()

# Drops the sources whose names end in that of another system, such as system_windows.cpp on Linux.
function(keep_this_system list)
  if(WIN32)
    set(others "posix|linux|macos|x11|fontconfig")
  elseif(APPLE)
    set(others "windows|linux|x11|fontconfig")
  else()
    set(others "windows|macos|listed")
  endif()
  list(FILTER ${list} EXCLUDE REGEX "[/_](${others})\\.cpp$")
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# For code that is seldom in a hurry. It then takes half the time to compile, which a first scripts/play waits for.
function(optimise_lightly target)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND NOT CMAKE_CROSSCOMPILING)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og>)
  endif()
endfunction()

# A program. On Windows it has the icon, and a manifest makes its arguments, variables and paths UTF-8.
function(interlace_program name)
  add_executable(${name} ${ARGN})
  if(WIN32)
    set(folder ${PROJECT_SOURCE_DIR}/packaging/windows)
    target_sources(${name} PRIVATE ${folder}/icon.rc ${folder}/$<IF:$<BOOL:${MSVC}>,program.manifest,manifest.rc>)
  endif()
endfunction()

# A library of every source in these folders but main.cpp. Includes are written from the top of the tree:
# "common/game/game.hpp".
function(interlace_library name)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  keep_this_system(sources)
  add_library(interlace_${name} STATIC ${sources})
  target_include_directories(interlace_${name} PUBLIC ${PROJECT_SOURCE_DIR})
endfunction()

include(packaging/libraries.cmake)
include(common/base/embed.cmake)
# `COMMAND ${compile_languages} [--page] FOLDER`, which `DEPENDS ${language_inputs}`, makes the translations.
set(compile_languages ${Python3_EXECUTABLE} -B ${PROJECT_SOURCE_DIR}/scripts/lib/compile_languages.py --msgfmt ${MSGFMT})
interlace_inputs(language_inputs languages common/content/*.po scripts/lib/compile_languages.py scripts/lib/texts.py)

add_subdirectory(common)
add_subdirectory(proto)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(packaging)
if(INTERLACE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(INTERLACE_BENCH)
  add_subdirectory(tests/bench)
endif()
