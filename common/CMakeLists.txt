interlace_library(common base game bot puzzle workshop)
target_link_libraries(interlace_common PUBLIC fmt::fmt PRIVATE utf8proc::utf8proc)
include(game/catalogue.cmake)
add_catalogue(interlace_common)

# The static library is preferred, so that the container's image needs no package for it.
find_path(QRCODEGEN_INCLUDE_DIR qrcodegen.hpp PATH_SUFFIXES qrcodegen qrcodegencpp)
find_library(QRCODEGEN_LIBRARY NAMES libqrcodegencpp.a qrcodegencpp nayuki-qr-code-generator)
if(QRCODEGEN_INCLUDE_DIR AND QRCODEGEN_LIBRARY)
  target_include_directories(interlace_common SYSTEM PRIVATE ${QRCODEGEN_INCLUDE_DIR})
  target_link_libraries(interlace_common PRIVATE ${QRCODEGEN_LIBRARY})
  target_compile_definitions(interlace_common PRIVATE INTERLACE_QR_CODES=1)
else()
  message(WARNING "Without qrcodegen, the page's address is shown with no QR code.")
endif()

target_sources(interlace_common PRIVATE content/content.cpp)
interlace_embed(interlace_common content_files ${CMAKE_CURRENT_SOURCE_DIR}/content MATCHING *.json *.jsonl)

interlace_library(system system)
target_link_libraries(interlace_system
  PUBLIC interlace_common Threads::Threads
  PRIVATE CLI11::CLI11 spdlog::spdlog)
target_compile_definitions(interlace_system PRIVATE INTERLACE_VERSION="${PROJECT_VERSION}")
if(WIN32)
  target_link_libraries(interlace_system PUBLIC bcrypt iphlpapi winmm ws2_32)
endif()
