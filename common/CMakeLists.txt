interlace_library(common)
