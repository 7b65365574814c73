# Makes the files of a folder part of a program, so that it needs none beside it.
#
#   interlace_embed(TARGET NAME FOLDER [MATCHING GLOB...] [SERVED] [MADE_BY STAMP])
#
# adds `EmbeddedFiles interlace::NAME()` to the target; common/base/embedded.hpp has the type. SERVED gives each file
# a gzipped copy and a digest. For a folder that the build makes, MADE_BY is the output of the command that makes it.
cmake_policy(VERSION 3.22)

function(interlace_embed target name folder)
  cmake_parse_arguments(PARSE_ARGV 3 arg SERVED MADE_BY MATCHING)
  if(NOT arg_MATCHING)
    set(arg_MATCHING *)
  endif()
  set(inputs ${arg_MADE_BY})
  if(NOT arg_MADE_BY)
    list(TRANSFORM arg_MATCHING PREPEND ${folder}/ OUTPUT_VARIABLE patterns)
    interlace_inputs(inputs ${name} ${patterns})
  endif()
  list(JOIN arg_MATCHING , matching)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DFOLDER=${folder} -DMATCHING=${matching} -DSERVED=${arg_SERVED}
      -DOUTPUT=${source} -P ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    DEPENDS ${inputs} ${CMAKE_CURRENT_FUNCTION_LIST_FILE}
    COMMENT "Embedding ${name}"
    VERBATIM)
  target_sources(${target} PRIVATE ${source})
  set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endfunction()

# What a command that reads the files matching these globs depends on: the files, and a list of them, by which
# removing one is noticed too.
function(interlace_inputs variable name)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS ${ARGN})
  list(FILTER paths EXCLUDE REGEX "/\\.[^/]*$")
  file(CONFIGURE OUTPUT ${name}.inputs CONTENT "@paths@" @ONLY)
  set(${variable} ${paths} ${CMAKE_CURRENT_BINARY_DIR}/${name}.inputs PARENT_SCOPE)
endfunction()

if(NOT CMAKE_SCRIPT_MODE_FILE)
  return()
endif()

# Characters one by one, since MSVC limits the length of a string.
macro(add_bytes hex)
  math(EXPR count "${count} + 1")
  string(REGEX REPLACE ".." "'\\\\x\\0'," characters "${hex}")
  string(APPEND arrays "  static constexpr char bytes_${count}[] = {${characters}0};\n")
  string(APPEND entries ", {bytes_${count}, sizeof bytes_${count} - 1}")
endmacro()

string(REPLACE "," ";" patterns "${MATCHING}")
list(TRANSFORM patterns PREPEND ${FOLDER}/)
file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${patterns})
list(FILTER paths EXCLUDE REGEX "(^|/)\\.[^/]*$")
list(SORT paths)
list(LENGTH paths file_count)
set(count 0)
foreach(path IN LISTS paths)
  string(APPEND entries "      {\"${path}\"")
  file(READ "${FOLDER}/${path}" plain HEX)
  add_bytes("${plain}")
  if(SERVED)
    file(ARCHIVE_CREATE OUTPUT "${OUTPUT}.gz" PATHS "${FOLDER}/${path}" FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
    file(READ "${OUTPUT}.gz" gzipped HEX OFFSET 8)
    # The header is written afresh without its time, so that every build gives the same bytes.
    add_bytes("1f8b080000000000${gzipped}")
    file(SHA256 "${FOLDER}/${path}" digest)
    string(SUBSTRING ${digest} 0 12 digest)
    string(APPEND entries ", \"${digest}\"")
  endif()
  string(APPEND entries "},\n")
endforeach()
file(REMOVE "${OUTPUT}.gz")

file(CONFIGURE OUTPUT "${OUTPUT}" @ONLY CONTENT [[
#include <array>

#include "common/base/embedded.hpp"

namespace interlace {

EmbeddedFiles @NAME@() {
@arrays@  static constexpr std::array<EmbeddedFile, @file_count@> files{{
@entries@  }};
  return files;
}

}  // namespace interlace
]])
