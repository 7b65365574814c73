# All of the client but its edge needs no window, so that tests and benchmarks can run it anywhere.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER core_sources EXCLUDE REGEX "/client/(window/[^/]*|main\\.cpp)$")
file(GLOB link_sources CONFIGURE_DEPENDS link/*.cpp model/*.cpp)
add_library(interlace_client_core STATIC EXCLUDE_FROM_ALL ${link_sources})
target_link_libraries(interlace_client_core PUBLIC interlace_server)
