# The page is part of the program, so that it needs no files beside it.
set(web ${PROJECT_SOURCE_DIR}/client/web)
set(content ${PROJECT_SOURCE_DIR}/common/content)
set(site ${CMAKE_CURRENT_BINARY_DIR}/site)
interlace_inputs(page_inputs page ${web}/* ${content}/*.json ${content}/art/*
  ${PROJECT_SOURCE_DIR}/common/*.cpp)
add_custom_command(OUTPUT site.stamp
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${site}
  COMMAND ${compile_languages} --page ${site}
  COMMAND ${CMAKE_COMMAND} -DESBUILD=${ESBUILD} -DSOURCE=${web} -DART=${content}/art -DSITE=${site}
    -DHB_SUBSET=${HB_SUBSET} -DFONT=${DISPLAY_FONT} -P ${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake
  COMMAND ${CMAKE_COMMAND} -E touch site.stamp
  DEPENDS bundle.cmake ${DISPLAY_FONT} ${page_inputs} ${language_inputs}
  COMMENT "Bundling the page"
  VERBATIM)
add_library(interlace_page STATIC)
target_include_directories(interlace_page PRIVATE ${PROJECT_SOURCE_DIR})
interlace_embed(interlace_page page_files ${site} SERVED MADE_BY site.stamp)
# The source is made by the build, so there is nothing for a linter to read before then.
set_target_properties(interlace_page PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
