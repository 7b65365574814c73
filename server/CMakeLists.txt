if(POLICY CMP0167)
  cmake_policy(SET CMP0167 NEW) # Boost's own package file, since CMake has dropped its finder.
endif()
find_package(Boost 1.74 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)

interlace_library(server)
target_link_libraries(interlace_server
  PUBLIC interlace_proto Boost::headers Threads::Threads
  PRIVATE CLI11::CLI11 spdlog::spdlog)
target_compile_definitions(interlace_server PRIVATE INTERLACE_VERSION="${PROJECT_VERSION}")
if(WIN32)
  target_link_libraries(interlace_server PUBLIC bcrypt iphlpapi mswsock winmm ws2_32)
endif()

interlace_program(interlace-server main.cpp)
target_link_libraries(interlace-server PRIVATE interlace_server)
