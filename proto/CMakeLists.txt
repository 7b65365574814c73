find_package(nlohmann_json 3.10 REQUIRED)
find_package(fmt REQUIRED)

interlace_library(proto)
target_link_libraries(interlace_proto PUBLIC interlace_common fmt::fmt PRIVATE nlohmann_json::nlohmann_json)
