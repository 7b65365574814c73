find_package(nlohmann_json 3.10 REQUIRED)

interlace_library(proto json files wire)
target_link_libraries(interlace_proto PUBLIC interlace_common PRIVATE nlohmann_json::nlohmann_json)

# The puzzles and the tutorial are part of the program, so that it needs no files beside it.
set(puzzle_texts "")
foreach(folder tutorial puzzles)
  file(GLOB paths CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/${folder}/*.jsonl)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  foreach(path IN LISTS paths)
    cmake_path(GET path STEM stem)
    file(READ ${path} text)
    string(APPEND puzzle_texts "{\"${folder}\", \"${stem}\", R\"puzzle(${text})puzzle\"},\n")
  endforeach()
endforeach()
configure_file(files/puzzle_texts.cpp.in puzzle_texts.cpp @ONLY)
target_sources(interlace_proto PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/puzzle_texts.cpp)
