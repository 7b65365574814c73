interlace_library(proto json files migrations wire)
target_link_libraries(interlace_proto PUBLIC interlace_common PRIVATE nlohmann_json::nlohmann_json)
interlace_embed(interlace_proto released_stages ${CMAKE_CURRENT_SOURCE_DIR}/migrations/stages_1)
