# Built by scripts/fuzz, which instruments the whole project for libFuzzer. The sources that the targets need
# from the server and the client are named here, since the rest of those is slow to compile. Each program's
# have a library of their own, because the names in their unnamed namespaces may be the same.
function(fuzzed_part folder)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/${folder}/\\0.cpp" OUTPUT_VARIABLE patterns)
  file(GLOB sources CONFIGURE_DEPENDS ${patterns})
  add_library(fuzzed_${folder} OBJECT EXCLUDE_FROM_ALL ${sources})
  target_link_libraries(fuzzed_${folder} PUBLIC interlace_page interlace_proto interlace_system)
endfunction()

add_compile_options($<$<CONFIG:Release>:-O1>)
fuzzed_part(server room/* hub/* net/line_connection net/listen_config net/open_sockets net/reception
  net/trusted_proxies net/web_connection web/qr_pictures web/site web/web_address)
fuzzed_part(client desktop/net/server_list desktop/net/resuming_client model/prediction model/recap_fetcher
  settings/controls settings/remembered settings/settings settings/settings_file)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(interlace-fuzz EXCLUDE_FROM_ALL ${sources} ../server/pretend_server.cpp ../support/replay.cpp)
target_link_libraries(interlace-fuzz PRIVATE fuzzed_server fuzzed_client)
target_link_options(interlace-fuzz PRIVATE -fsanitize=fuzzer)
