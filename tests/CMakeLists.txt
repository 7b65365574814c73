find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

# Optimising the tests' own code would take minutes, and save seconds.
if(NOT MSVC)
  add_compile_options(-O0)
endif()

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(interlace_test_support STATIC ${support_sources})
target_link_libraries(interlace_test_support PUBLIC interlace_server rapidcheck
  $<IF:$<VERSION_LESS:${Catch2_VERSION},3>,Catch2::Catch2,Catch2::Catch2WithMain>)
target_compile_definitions(interlace_test_support PUBLIC
  INTERLACE_CATCH_VERSION=${Catch2_VERSION_MAJOR}
  INTERLACE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  INTERLACE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# One program, FOLDER-tests, from the sources of a folder. The other arguments are libraries to link.
function(interlace_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}-tests ${sources})
  set_target_properties(${folder}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${folder}-tests PRIVATE interlace_test_support ${ARGN})
  add_dependencies(${folder}-tests interlace-server)
  add_test(NAME ${folder} COMMAND ${folder}-tests)
endfunction()

foreach(folder common proto server bots store puzzles e2e)
  interlace_tests(${folder})
endforeach()
if(INTERLACE_CLIENT)
  interlace_tests(client interlace_client)
  interlace_tests(window interlace_client)
  if(TARGET window-tests)
    add_dependencies(window-tests interlace)
  endif()
endif()

foreach(folder simulation fuzz)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()
