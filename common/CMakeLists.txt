find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)

interlace_library(common base game bot puzzle)
target_link_libraries(interlace_common PUBLIC fmt::fmt)

interlace_library(system system)
target_link_libraries(interlace_system
  PUBLIC interlace_common Threads::Threads
  PRIVATE CLI11::CLI11 spdlog::spdlog)
target_compile_definitions(interlace_system PRIVATE INTERLACE_VERSION="${PROJECT_VERSION}")
if(WIN32)
  target_link_libraries(interlace_system PUBLIC bcrypt iphlpapi winmm ws2_32)
endif()
