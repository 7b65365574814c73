add_subdirectory(web)
interlace_library(server .)
# Beast takes as long to compile as a whole group of the others, so it goes beside them.
set_source_files_properties(net/web_connection.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(interlace_server PUBLIC interlace_proto interlace_system Boost::headers PRIVATE interlace_page)
if(WIN32)
  target_link_libraries(interlace_server PUBLIC mswsock)
endif()

interlace_program(interlace-server main.cpp)
target_link_libraries(interlace-server PRIVATE interlace_server)
