# Checks each FOLDER/CODE.po, and writes them all to OUTPUT as the function of proto/files/language_files.hpp.
# usage: cmake -DFOLDER=... -DOUTPUT=... -P embed.cmake
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/check.cmake)

file(GLOB paths ${FOLDER}/*.po)
set(arrays "")
set(entries "")
foreach(path IN LISTS paths)
  check_language(${path})
  cmake_path(GET path STEM LAST_ONLY code)
  string(MAKE_C_IDENTIFIER "${code}_po" name)
  # As characters, since some compilers limit the length of a string.
  file(READ ${path} bytes HEX)
  string(REGEX REPLACE ".." "'\\\\x\\0'," bytes "${bytes}")
  string(APPEND arrays "  static constexpr char ${name}[] = {${bytes}};\n")
  string(APPEND entries "{\"${code}\", {${name}, sizeof ${name}}}, ")
endforeach()
file(WRITE ${OUTPUT} "#include \"proto/files/language_files.hpp\"

std::vector<interlace::LanguageFile> interlace::language_files() {
${arrays}  return {${entries}};
}
")
