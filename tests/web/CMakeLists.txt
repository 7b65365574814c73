# Each file is one test. It fails without the browsers and the packages that scripts/test installs.
file(GLOB files CONFIGURE_DEPENDS *_test.js)
foreach(file IN LISTS files)
  get_filename_component(name ${file} NAME_WE)
  string(REPLACE _test "" name ${name})
  add_test(NAME web-${name} COMMAND node ${file} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(web-${name} PROPERTIES ENVIRONMENT BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY})
endforeach()
