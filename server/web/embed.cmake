# Writes the page's files into a C++ source, each trimmed, and then also gzipped.
# usage: cmake -DCLIENT=FOLDER -DFILES=PATH,PATH... -DSTAGES=PATH,PATH... -DOUTPUT=FILE -P embed.cmake
cmake_minimum_required(VERSION 3.22)
include(${CMAKE_CURRENT_LIST_DIR}/trim.cmake)

set(arrays "")
set(entries "")
set(count 0)

# Characters one by one, since MSVC limits the length of a string.
function(add_array variable hex)
  string(LENGTH "${hex}" digits)
  math(EXPR size "${digits} / 2")
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${hex}")
  math(EXPR count "${count} + 1")
  set(arrays "${arrays}const char bytes_${count}[] = {${characters}0};\n" PARENT_SCOPE)
  set(count ${count} PARENT_SCOPE)
  set(${variable} "{bytes_${count}, ${size}}" PARENT_SCOPE)
endfunction()

macro(embed path source)
  file(READ "${source}" hex HEX)
  add_array(plain "${hex}")
  file(ARCHIVE_CREATE OUTPUT "${OUTPUT}.gz" PATHS "${source}" FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
  file(READ "${OUTPUT}.gz" hex HEX OFFSET 8)
  # The header is written afresh without its time, so that every build gives the same bytes.
  add_array(gzipped "1f8b080000000000${hex}")
  file(SHA256 "${source}" digest)
  string(SUBSTRING ${digest} 0 12 digest)
  string(APPEND entries "      {\"${path}\", \"${digest}\", ${plain}, ${gzipped}},\n")
endmacro()

string(REPLACE "," ";" files "${FILES}")
string(REPLACE "," ";" stages "${STAGES}")
set(sources "")
foreach(file IN LISTS files stages)
  if(file MATCHES "\\.js(on)?$")
    file(READ "${CLIENT}/${file}" text)
    string(APPEND sources "${text}")
  endif()
endforeach()

set(codes "")
foreach(file IN LISTS files)
  string(REGEX REPLACE "^web/" "" path "${file}")
  file(READ "${CLIENT}/${file}" text)
  if(file MATCHES "^languages/(.*)\\.po$")
    list(APPEND codes "\"${CMAKE_MATCH_1}\"")
    trim_catalogue(text "${sources}")
  elseif(file MATCHES "^(.*)/[^/]*\\.css$")
    inline_imports(text "${CLIENT}/${CMAKE_MATCH_1}")
    trim_code(text)
  elseif(file MATCHES "\\.js$")
    trim_code(text)
  endif()
  file(WRITE "${OUTPUT}.txt" "${text}")
  embed("${path}" "${OUTPUT}.txt")
endforeach()
list(JOIN codes "," codes)
file(WRITE "${OUTPUT}.txt" "[${codes}]\n")
embed(languages.json "${OUTPUT}.txt")
file(REMOVE "${OUTPUT}.gz" "${OUTPUT}.txt")

file(WRITE "${OUTPUT}" "#include \"server/web/page_files.hpp\"

namespace interlace {
namespace {

${arrays}
}  // namespace

const std::vector<PageFile>& page_files() {
  static const std::vector<PageFile> files{
${entries}  };
  return files;
}

}  // namespace interlace
")
