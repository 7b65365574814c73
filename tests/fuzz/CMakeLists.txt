# Built by scripts/fuzz, which instruments the whole project for libFuzzer. The sources that the targets need
# from the server and the client are named here, since the rest of those is slow to compile.
file(GLOB sources CONFIGURE_DEPENDS *.cpp
  ${PROJECT_SOURCE_DIR}/server/room/*.cpp
  ${PROJECT_SOURCE_DIR}/server/hub/*.cpp)
foreach(name server/net/listen_config client/desktop/net/server_list client/desktop/net/resuming_client
    client/model/prediction client/settings/controls client/settings/settings client/settings/settings_file
    tests/server/pretend_server tests/support/replay)
  list(APPEND sources ${PROJECT_SOURCE_DIR}/${name}.cpp)
endforeach()

add_executable(interlace-fuzz EXCLUDE_FROM_ALL ${sources})
foreach(name net/line_connection net/open_sockets net/reception net/trusted_proxies net/web_connection
    web/qr_pictures web/site web/web_address)
  target_sources(interlace-fuzz PRIVATE ${PROJECT_SOURCE_DIR}/server/${name}.cpp)
endforeach()
target_link_libraries(interlace-fuzz PRIVATE interlace_page interlace_proto interlace_system)
target_link_options(interlace-fuzz PRIVATE -fsanitize=fuzzer)
target_compile_options(interlace-fuzz PRIVATE $<$<CONFIG:Release>:-O1>)
