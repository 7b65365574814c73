# The page is part of the program, so that it needs no files beside it.
set(client ${PROJECT_SOURCE_DIR}/client)
set(patterns html css js svg json webmanifest)
list(TRANSFORM patterns PREPEND ${client}/web/*.)
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${client} ${patterns} ${client}/languages/*.po)
list(FILTER files EXCLUDE REGEX "/(\\.|node_modules/|package[^/]*\\.json$|[jt]sconfig)|\\.config\\.js$")
# The page shows a stage's title and hint, and so needs their translations.
file(GLOB stages CONFIGURE_DEPENDS RELATIVE ${client} ${PROJECT_SOURCE_DIR}/examples/stages/*.json)
list(JOIN files , joined)
list(JOIN stages , joined_stages)
list(APPEND files ${stages})
list(TRANSFORM files PREPEND ${client}/)

set(source ${CMAKE_CURRENT_BINARY_DIR}/page_files.cpp)
add_custom_command(OUTPUT ${source}
  COMMAND ${CMAKE_COMMAND} -DCLIENT=${client} -DFILES=${joined} -DSTAGES=${joined_stages} -DOUTPUT=${source}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake trim.cmake ${files}
  COMMENT "Embedding the page"
  VERBATIM)
add_library(interlace_page STATIC ${source})
target_include_directories(interlace_page PRIVATE ${PROJECT_SOURCE_DIR})
# The source is made by the build, so there is nothing for a linter to read before then.
set_target_properties(interlace_page PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
