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

# These two make the translations.
need(Python3 "Python, 3.10 or later" 3.10 COMPONENTS Interpreter)
find_program(MSGFMT msgfmt)
if(NOT MSGFMT)
  list(APPEND missing "msgfmt, of gettext")
endif()

find_program(ESBUILD esbuild)
if(NOT ESBUILD)
  list(APPEND missing "esbuild, which bundles the page")
endif()

# The face of headings and buttons is built into both programs, so that they look alike on every system.
find_file(DISPLAY_FONT LeagueSpartan-ExtraBold.otf
  PATHS /usr/share/fonts /usr/local/share/fonts $ENV{HOME}/Library/Fonts $ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts
  PATH_SUFFIXES opentype/league-spartan league-spartan OTF NO_CMAKE_FIND_ROOT_PATH)
if(NOT DISPLAY_FONT)
  list(APPEND missing "the font LeagueSpartan-ExtraBold.otf; -DDISPLAY_FONT=FILE says where it is")
endif()
find_program(HB_SUBSET hb-subset)
if(NOT HB_SUBSET)
  list(APPEND missing "hb-subset, of HarfBuzz, which cuts that font down for the page")
endif()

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

# The build renders the window's drawings with one, and the window reads them with the other.
if(INTERLACE_CLIENT OR INTERLACE_BENCH)
  find_program(RSVG_CONVERT rsvg-convert)
  if(NOT RSVG_CONVERT)
    list(APPEND missing "rsvg-convert, of librsvg")
  endif()
  # It is a header in a folder of its own, so this machine's also serves a build for another system.
  find_path(STB_INCLUDE_DIR stb_image.h PATHS /usr/include PATH_SUFFIXES stb CMAKE_FIND_ROOT_PATH_BOTH)
  if(NOT STB_INCLUDE_DIR)
    list(APPEND missing "stb_image.h, of stb")
  endif()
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
  find_package(PkgConfig)
  if(PKG_CONFIG_FOUND)
    pkg_check_modules(shaping IMPORTED_TARGET harfbuzz fribidi)
  endif()
  if(NOT WIN32 AND NOT APPLE)
    need(Fontconfig Fontconfig)
    need(X11 "Xlib, Xrandr, Xss and xkbcommon" COMPONENTS Xrandr Xss xkbcommon)
    if(PKG_CONFIG_FOUND)
      pkg_check_modules(x11_desktop QUIET IMPORTED_TARGET xcb-imdkit dbus-1)
    endif()
    if(NOT x11_desktop_FOUND)
      list(APPEND missing "xcb-imdkit and libdbus, and pkg-config to find them")
    endif()
  endif()
endif()

if(missing)
  list(JOIN missing "\n  " missing)
  message(FATAL_ERROR "These libraries, or their development files, are missing:\n  ${missing}\n"
    "Install them and run this again. scripts/lib/packages.txt has their names on Debian.")
endif()
