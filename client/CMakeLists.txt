# Only desktop/ needs a window or a server. The rest is built whenever a test or a benchmark asks for it.
file(GLOB core_sources CONFIGURE_DEPENDS input/*.cpp languages/*.cpp model/*.cpp settings/*.cpp)
add_library(interlace_client_core STATIC EXCLUDE_FROM_ALL ${core_sources})
target_link_libraries(interlace_client_core PUBLIC interlace_proto interlace_system)

file(GLOB machine_sources CONFIGURE_DEPENDS desktop/desktop_machine.cpp desktop/net/*.cpp desktop/replays/*.cpp)
add_library(interlace_client_machine STATIC EXCLUDE_FROM_ALL ${machine_sources})
target_link_libraries(interlace_client_machine PUBLIC interlace_client_core interlace_server)

file(GLOB_RECURSE scene_sources CONFIGURE_DEPENDS audio/*.cpp draw/*.cpp)
add_library(interlace_client_scene STATIC EXCLUDE_FROM_ALL ${scene_sources})
target_link_libraries(interlace_client_scene PUBLIC interlace_client_core)

if(INTERLACE_CLIENT OR INTERLACE_BENCH)
  # At 128 pixels a cell, which a stage on a 4K screen just reaches.
  interlace_inputs(drawings art ${PROJECT_SOURCE_DIR}/common/content/art/*.svg)
  set(render_drawings "")
  foreach(drawing IN LISTS drawings)
    if(drawing MATCHES "/scenery/([^/]+)\\.svg$")
      # Scenery is stretched as it is, so it comes in a size for a screen and in one for a card.
      list(APPEND render_drawings COMMAND ${RSVG_CONVERT} --zoom 1.5 --output art/${CMAKE_MATCH_1}.png ${drawing}
        COMMAND ${RSVG_CONVERT} --zoom 0.5 --output art/${CMAKE_MATCH_1}_small.png ${drawing})
    elseif(drawing MATCHES "([^/]+)\\.svg$")
      list(APPEND render_drawings COMMAND ${RSVG_CONVERT} --zoom 4 --output art/${CMAKE_MATCH_1}.png ${drawing})
    endif()
  endforeach()
  add_custom_command(OUTPUT art.stamp
    COMMAND ${CMAKE_COMMAND} -E rm -rf art
    COMMAND ${CMAKE_COMMAND} -E make_directory art
    ${render_drawings}
    COMMAND ${CMAKE_COMMAND} -E touch art.stamp
    DEPENDS ${drawings}
    COMMENT "Rendering the drawings"
    VERBATIM)
  interlace_embed(interlace_client_scene art_files ${CMAKE_CURRENT_BINARY_DIR}/art MADE_BY art.stamp)
  target_include_directories(interlace_client_scene SYSTEM PRIVATE ${STB_INCLUDE_DIR})
  set_source_files_properties(draw/canvas/artwork.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()

file(GLOB_RECURSE screen_sources CONFIGURE_DEPENDS screens/*.cpp ui/*.cpp)
add_library(interlace_client_screens STATIC EXCLUDE_FROM_ALL ${screen_sources})
target_link_libraries(interlace_client_screens PUBLIC interlace_client_scene)

add_custom_command(OUTPUT languages.stamp
  COMMAND ${compile_languages} compiled
  COMMAND ${CMAKE_COMMAND} -E touch languages.stamp
  DEPENDS ${language_inputs}
  VERBATIM)
interlace_embed(interlace_client_core language_files ${CMAKE_CURRENT_BINARY_DIR}/compiled MADE_BY languages.stamp)

if(NOT INTERLACE_CLIENT)
  return()
endif()

file(GLOB window_sources CONFIGURE_DEPENDS clip/*.cpp desktop/*.cpp desktop/fonts/*.cpp desktop/keyboard/*.cpp)
list(FILTER window_sources EXCLUDE REGEX "/(main|desktop_machine)\\.cpp$")
keep_this_system(window_sources)
add_library(interlace_client STATIC ${window_sources})
target_link_libraries(interlace_client
  PUBLIC interlace_client_screens interlace_client_machine
  PRIVATE ${sfml_target} ${sdl_target} Freetype::Freetype GIF::GIF)
configure_file(${DISPLAY_FONT} fonts/display.otf COPYONLY)
interlace_embed(interlace_client font_files ${CMAKE_CURRENT_BINARY_DIR}/fonts)
if(APPLE)
  target_link_libraries(interlace_client PRIVATE "-framework CoreFoundation" "-framework CoreGraphics"
    "-framework IOKit" objc)
elseif(WIN32)
  target_link_libraries(interlace_client PRIVATE imm32 shell32)
else()
  target_link_libraries(interlace_client PRIVATE Fontconfig::Fontconfig X11::X11 X11::Xrandr X11::Xss
    X11::xkbcommon PkgConfig::x11_desktop)
endif()
# The systems' own names, such as Xlib's None, would spoil the files that followed. The two windows go apart too,
# so that the tests link without SFML.
list(FILTER window_sources INCLUDE REGEX "(_x11|_windows|_macos|window)\\.cpp$")
set_source_files_properties(${window_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(shaping_FOUND)
  target_link_libraries(interlace_client PRIVATE PkgConfig::shaping)
else()
  message(WARNING "Without HarfBuzz and FriBidi, names in scripts such as Arabic are drawn unjoined.")
endif()
target_compile_definitions(interlace_client PRIVATE INTERLACE_SHAPING=$<BOOL:${shaping_FOUND}>)

interlace_program(interlace desktop/main.cpp)
target_link_libraries(interlace PRIVATE interlace_client)
# No console opens behind the game on Windows, and it still begins at main.
set_target_properties(interlace PROPERTIES WIN32_EXECUTABLE ON)
if(MSVC)
  target_link_options(interlace PRIVATE /ENTRY:mainCRTStartup)
endif()
