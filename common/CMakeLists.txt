find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)

# Debian's package of utf8proc has no file for CMake.
find_package(utf8proc QUIET)
if(NOT TARGET utf8proc::utf8proc)
  find_path(UTF8PROC_INCLUDE_DIR utf8proc.h REQUIRED)
  find_library(UTF8PROC_LIBRARY NAMES utf8proc utf8proc_static REQUIRED)
  add_library(utf8proc::utf8proc UNKNOWN IMPORTED GLOBAL)
  set_target_properties(utf8proc::utf8proc PROPERTIES
    IMPORTED_LOCATION ${UTF8PROC_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${UTF8PROC_INCLUDE_DIR})
endif()

interlace_library(common base game bot puzzle)
target_link_libraries(interlace_common PUBLIC fmt::fmt PRIVATE utf8proc::utf8proc)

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

interlace_library(system system)
target_link_libraries(interlace_system
  PUBLIC interlace_common Threads::Threads
  PRIVATE CLI11::CLI11 spdlog::spdlog)
target_compile_definitions(interlace_system PRIVATE INTERLACE_VERSION="${PROJECT_VERSION}")
if(WIN32)
  target_link_libraries(interlace_system PUBLIC bcrypt iphlpapi winmm ws2_32)
endif()
