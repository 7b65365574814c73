find_package(benchmark REQUIRED)

# One program, bench-FOLDER, from the sources of a folder. The other arguments are libraries to link.
function(interlace_bench folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(bench-${folder} ${sources})
  set_target_properties(bench-${folder} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(bench-${folder} PRIVATE interlace_server ${ARGN})
endfunction()

interlace_bench(net)
interlace_bench(micro interlace_client_screens interlace_client_machine
  benchmark::benchmark_main nlohmann_json::nlohmann_json)
target_sources(bench-micro PRIVATE ../support/temp_dir.cpp)
