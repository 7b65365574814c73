# The system's own Python, since that is the one that has the system's wsproto.
find_program(SYSTEM_PYTHON python3 HINTS /usr/bin)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux OR NOT SYSTEM_PYTHON)
  return()
endif()

foreach(part page websocket proxy names flood rooms)
  add_test(NAME http-${part} COMMAND ${SYSTEM_PYTHON} -B -m unittest ${part}_test
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(http-${part} PROPERTIES
    ENVIRONMENT SERVER_PROGRAM=$<TARGET_FILE:interlace-server> SKIP_REGULAR_EXPRESSION "OK \\(skipped")
endforeach()
