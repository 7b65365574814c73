# Finds every library that the programs need, and names all that are missing at once.
if(POLICY CMP0167)
  cmake_policy(SET CMP0167 NEW) # Boost's own package file, since CMake has dropped its finder.
endif()
set(missing "")

macro(need package description)
  find_package(${package} ${ARGN} QUIET)
  if(NOT ${package}_FOUND)
    list(APPEND missing "${description}")
  endif()
endmacro()

find_package(Threads REQUIRED)
need(Boost "Boost's headers, 1.74 or later" 1.74)
need(CLI11 CLI11)
need(fmt fmt)
need(spdlog spdlog)
need(nlohmann_json "nlohmann_json, 3.10 or later" 3.10)

# Debian's package of utf8proc has no file for CMake.
find_package(utf8proc QUIET)
if(NOT TARGET utf8proc::utf8proc)
  find_path(UTF8PROC_INCLUDE_DIR utf8proc.h)
  find_library(UTF8PROC_LIBRARY NAMES utf8proc utf8proc_static)
  if(NOT UTF8PROC_INCLUDE_DIR OR NOT UTF8PROC_LIBRARY)
    list(APPEND missing utf8proc)
  endif()
  add_library(utf8proc::utf8proc UNKNOWN IMPORTED)
  set_target_properties(utf8proc::utf8proc PROPERTIES
    IMPORTED_LOCATION ${UTF8PROC_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${UTF8PROC_INCLUDE_DIR})
endif()

if(INTERLACE_CLIENT)
  # SFML 3 spells its components and targets otherwise, and refuses a request for 2. That refusal would make
  # CMake forget where it was told that SFML 2 is.
  set(told_sfml_dir "${SFML_DIR}")
  find_package(SFML 3 QUIET COMPONENTS Graphics)
  set(sfml_target SFML::Graphics)
  if(NOT SFML_FOUND)
    if(told_sfml_dir)
      set(SFML_DIR ${told_sfml_dir} CACHE PATH "" FORCE)
    endif()
    need(SFML "SFML 2.5, 2.6 or 3" 2.5 COMPONENTS graphics)
    set(sfml_target sfml-graphics)
  endif()
  need(SDL2 SDL2)
  set(sdl_target SDL2::SDL2)
  if(NOT TARGET ${sdl_target})
    set(sdl_target SDL2::SDL2-static)
  endif()
  need(Freetype FreeType)
  need(GIF "giflib, 5.1 or later" 5.1)
  if(NOT WIN32 AND NOT APPLE)
    need(Fontconfig Fontconfig)
    need(X11 "Xlib, Xrandr and xkbcommon" COMPONENTS Xrandr xkbcommon)
  endif()
endif()

if(missing)
  list(JOIN missing "\n  " missing)
  message(FATAL_ERROR "These libraries, or their development files, are missing:\n  ${missing}\n"
    "Install them and run this again. scripts/lib/packages.txt has their names on Debian.")
endif()
