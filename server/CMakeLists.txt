if(POLICY CMP0167)
  cmake_policy(SET CMP0167 NEW) # Boost's own package file, since CMake has dropped its finder.
endif()
find_package(Boost 1.74 REQUIRED)

interlace_library(server .)
target_link_libraries(interlace_server PUBLIC interlace_proto interlace_system Boost::headers)
if(WIN32)
  target_link_libraries(interlace_server PUBLIC mswsock)
endif()

interlace_program(interlace-server main.cpp)
target_link_libraries(interlace-server PRIVATE interlace_server)
