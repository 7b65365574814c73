# Built by scripts/fuzz, in a build where all the code counts its branches for libFuzzer.
add_compile_options($<$<CONFIG:Release>:-O1>)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(interlace-fuzz EXCLUDE_FROM_ALL ${sources} ../server/pretend_server.cpp ../support/replay.cpp)
target_link_libraries(interlace-fuzz PRIVATE interlace_client_machine interlace_page)
target_link_options(interlace-fuzz PRIVATE -fsanitize=fuzzer)
