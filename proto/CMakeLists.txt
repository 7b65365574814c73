interlace_library(proto json files migrations wire)
target_link_libraries(interlace_proto PUBLIC interlace_common PRIVATE nlohmann_json::nlohmann_json)

# The puzzles, the tutorial and the stages are part of the program, so that it needs no files beside it.
set(puzzle_texts "")
foreach(folder tutorial puzzles stages)
  file(GLOB paths CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/${folder}/*.json ${PROJECT_SOURCE_DIR}/examples/${folder}/*.jsonl)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${paths})
  foreach(path IN LISTS paths)
    cmake_path(GET path STEM stem)
    file(READ ${path} text)
    string(APPEND puzzle_texts "{\"${folder}\", \"${stem}\", R\"puzzle(${text})puzzle\"},\n")
  endforeach()
endforeach()
configure_file(files/puzzle_texts.cpp.in puzzle_texts.cpp @ONLY)
target_sources(interlace_proto PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/puzzle_texts.cpp)

# So are the languages. A fault in one stops the build here.
set(languages ${PROJECT_SOURCE_DIR}/client/languages)
file(GLOB language_files CONFIGURE_DEPENDS ${languages}/*.po)
# Rewritten only when it changes, so that removing a language is noticed too.
file(CONFIGURE OUTPUT language_files.txt CONTENT "@language_files@" @ONLY)
add_custom_command(OUTPUT language_files.cpp
  COMMAND ${CMAKE_COMMAND} -DFOLDER=${languages} -DOUTPUT=language_files.cpp -P ${languages}/embed.cmake
  DEPENDS ${language_files} ${languages}/embed.cmake ${languages}/check.cmake
    ${CMAKE_CURRENT_BINARY_DIR}/language_files.txt
  VERBATIM)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/language_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(interlace_proto PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/language_files.cpp)
