# Writes the page's files into a C++ source, each as it is and gzipped.
# usage: cmake -DCLIENT=FOLDER -DFILES=PATH,PATH... -DOUTPUT=FILE -P embed.cmake
cmake_minimum_required(VERSION 3.22)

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
set(codes "")
foreach(file IN LISTS files)
  string(REGEX REPLACE "^web/" "" path "${file}")
  embed("${path}" "${CLIENT}/${file}")
  if(file MATCHES "^languages/(.*)\\.po$")
    list(APPEND codes "\"${CMAKE_MATCH_1}\"")
  endif()
endforeach()
list(JOIN codes "," codes)
file(WRITE "${OUTPUT}.json" "[${codes}]\n")
embed(languages.json "${OUTPUT}.json")
file(REMOVE "${OUTPUT}.gz" "${OUTPUT}.json")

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
