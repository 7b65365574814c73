add_executable(simulation-tests pretend_network.cpp simulation_test.cpp visit_test.cpp)
target_link_libraries(simulation-tests PRIVATE interlace_test_support interlace_client_machine)
add_test(NAME simulation COMMAND simulation-tests)

if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  return()
endif()

# The real client without its window, for scripts/soak, scripts/bad-network and the test of discovery.
add_executable(headless-client headless_client.cpp)
target_link_libraries(headless-client PRIVATE interlace_client_machine)
add_dependencies(headless-client interlace-server)
set_target_properties(simulation-tests headless-client PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)

add_test(NAME discovery
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/discovery.sh $<TARGET_FILE:interlace-server> $<TARGET_FILE:headless-client>)
set_tests_properties(discovery PROPERTIES SKIP_RETURN_CODE 77)
