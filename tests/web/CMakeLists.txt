# Each file is one test. Without the packages that scripts/test installs, they show as skipped.
file(GLOB files CONFIGURE_DEPENDS *_test.js)
foreach(file IN LISTS files)
  get_filename_component(name ${file} NAME_WE)
  string(REPLACE _test "" name ${name})
  add_test(NAME web-${name} COMMAND sh -c "test -d node_modules || exit 77; exec node ${name}_test.js"
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(web-${name} PROPERTIES
    ENVIRONMENT BIN_DIR=${CMAKE_RUNTIME_OUTPUT_DIRECTORY} SKIP_RETURN_CODE 77)
endforeach()
