find_package(Catch2 REQUIRED)
if(NOT CMAKE_DISABLE_FIND_PACKAGE_rapidcheck)
  find_package(rapidcheck REQUIRED)
endif()

# The sources of a folder, less those that include what this build lacks, which it names.
function(test_sources variable folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  set(lacking "")
  if(WIN32)
    list(APPEND lacking process.hpp tcp_client.hpp)
  endif()
  if(NOT rapidcheck_FOUND)
    list(APPEND lacking rapidcheck)
  endif()
  list(JOIN lacking "|" pattern)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} includes REGEX "^#include")
    if(lacking AND includes MATCHES "${pattern}")
      message(STATUS "Left out, for lack of ${CMAKE_MATCH_0}: ${source}")
      list(REMOVE_ITEM sources ${source})
    endif()
  endforeach()
  set(${variable} ${sources} PARENT_SCOPE)
endfunction()

if(MINGW)
  # With nothing inlined, the functions' names overflow the table that an object file has for them.
  add_compile_options(-Og)
elseif(NOT MSVC)
  # Optimising the tests' own code would take minutes, and save seconds.
  add_compile_options(-O0)
endif()

test_sources(support_sources support)
add_library(interlace_test_support STATIC ${support_sources})
target_link_libraries(interlace_test_support PUBLIC interlace_server $<TARGET_NAME_IF_EXISTS:rapidcheck>
  $<IF:$<VERSION_LESS:${Catch2_VERSION},3>,Catch2::Catch2,Catch2::Catch2WithMain>)
target_compile_definitions(interlace_test_support PUBLIC
  INTERLACE_CATCH_VERSION=${Catch2_VERSION_MAJOR}
  INTERLACE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  INTERLACE_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

# One program, FOLDER-tests, from the sources of a folder. The other arguments are libraries to link.
function(interlace_tests folder)
  test_sources(sources ${folder})
  if(NOT sources MATCHES "_test\\.cpp")
    return()
  endif()
  interlace_program(${folder}-tests ${sources})
  set_target_properties(${folder}-tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(${folder}-tests PRIVATE interlace_test_support ${ARGN})
  add_dependencies(${folder}-tests interlace-server)
  if(folder STREQUAL client)
    if(INTERLACE_SANITIZE STREQUAL thread)
      # The files whose cases start a server or a background job.
      set(threaded clip crates_and_teams host_and_guest match menu recap round_sounds settings window_slot)
      list(TRANSFORM threaded REPLACE ".+" "[#\\0_test]")
      list(JOIN threaded , threaded)
      add_test(NAME client COMMAND client-tests --filenames-as-tags ${threaded})
    else()
      # In two halves, by the first letter of their names, since under a sanitizer they take minutes.
      add_test(NAME client:a COMMAND client-tests ~[fit]~[wav]a*)
      add_test(NAME client:others COMMAND client-tests ~[fit]~[wav]~a*)
    endif()
    # These draw every screen in three languages, and render all the music: minutes, under a sanitizer.
    if(NOT INTERLACE_SANITIZE)
      add_test(NAME text-fits COMMAND client-tests [fit])
      add_test(NAME sound-files COMMAND client-tests [wav])
    endif()
    return()
  endif()
  if(NOT folder MATCHES "^(e2e|window)$")
    add_test(NAME ${folder} COMMAND ${folder}-tests)
    return()
  endif()
  # Catch2 2 cannot skip. A case that the machine may be unable to run has this tag, warns "skipped: …" if so,
  # and is a test of its own, so that ctest can show it as skipped.
  add_test(NAME ${folder} COMMAND ${folder}-tests ~[may-skip])
  include(Catch)
  catch_discover_tests(${folder}-tests TEST_SPEC [may-skip] TEST_PREFIX ${folder}:
    PROPERTIES SKIP_REGULAR_EXPRESSION "skipped: ")
endfunction()

foreach(folder common proto server bots puzzles)
  interlace_tests(${folder})
endforeach()
# What is stored is read back as a window reads it.
interlace_tests(store interlace_client_machine)
interlace_tests(migrations interlace_client_machine)
if(NOT WIN32)
  interlace_tests(e2e)
endif()
if(INTERLACE_CLIENT)
  interlace_tests(client interlace_client ${sdl_target})
endif()
if(INTERLACE_CLIENT AND NOT WIN32)
  interlace_tests(window interlace_client)
  add_dependencies(window-tests interlace)
endif()

foreach(folder http simulation fuzz)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
endforeach()

add_test(NAME docs COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/docs_test.py)
add_test(NAME language-check COMMAND ${Python3_EXECUTABLE} -B ${CMAKE_CURRENT_SOURCE_DIR}/languages/compile_test.py)
if(UNIX)
  add_test(NAME translations COMMAND ${PROJECT_SOURCE_DIR}/scripts/translations --check)
  add_test(NAME missing-libraries COMMAND ${CMAKE_COMMAND} -S ${PROJECT_SOURCE_DIR} -B missing-libraries -G ${CMAKE_GENERATOR}
    -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON -DCMAKE_DISABLE_FIND_PACKAGE_SFML=ON)
  set_tests_properties(missing-libraries PROPERTIES PASS_REGULAR_EXPRESSION "are missing:.*CLI11.*SFML 2.5, 2.6 or 3")
endif()

if(UNIX)
  add_test(NAME compose COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/compose.sh $<TARGET_FILE:interlace-server>)
  set_tests_properties(compose PROPERTIES SKIP_RETURN_CODE 77)
endif()
if(UNIX AND INTERLACE_CLIENT)
  add_subdirectory(web)
endif()

foreach(program interlace interlace-server)
  if(UNIX AND TARGET ${program})
    add_test(NAME man-${program} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/packaging/man_page.sh
      $<TARGET_FILE:${program}> ${PROJECT_SOURCE_DIR}/packaging/${program}.6.in)
  endif()
endforeach()
