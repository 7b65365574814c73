# Leaves out of the page's files what a browser has no use for.

# Comments and indentation. A `//` comment counts only on a line of its own, since an address has one too.
function(trim_code variable)
  string(REGEX REPLACE "\n[ \t]*(//[^\n]*)?" "\n" code "\n${${variable}}")
  string(REGEX REPLACE "/\\*[^*]*\\*+([^/*][^*]*\\*+)*/" "" code "${code}")
  string(REGEX REPLACE "\n[ \n]+" "\n" code "${code}")
  set(${variable} "${code}" PARENT_SCOPE)
endfunction()

# The requests for the styles that this one imports from `folder`, by putting each in place of its line.
function(inline_imports variable folder)
  set(style "${${variable}}")
  while(style MATCHES "@import \"([^\"]+)\";")
    file(READ "${folder}/${CMAKE_MATCH_1}" imported)
    string(REPLACE "${CMAKE_MATCH_0}" "${imported}" style "${style}")
  endwhile()
  set(${variable} "${style}" PARENT_SCOPE)
endfunction()

# The entries of a .po file that only the window shows. `sources` is all the text in which the page's own stand quoted.
function(trim_catalogue variable sources)
  string(REGEX REPLACE "\"[ \n]*\\+[ \n]*\"" "" sources "${sources}")
  string(REGEX REPLACE "[ \t\r]*\n[ \t]*" "\n" catalogue "\n${${variable}}\n")
  string(REGEX REPLACE "\n#[^,\n][^\n]*" "" catalogue "${catalogue}")
  string(REPLACE "\"\n\"" "" catalogue "${catalogue}")
  # These three would confuse a list, so control characters stand in for them.
  string(ASCII 1 semicolon)
  string(ASCII 2 opening)
  string(ASCII 3 closing)
  foreach(text IN ITEMS catalogue sources)
    string(REPLACE ";" "${semicolon}" ${text} "${${text}}")
    string(REPLACE "[" "${opening}" ${text} "${${text}}")
    string(REPLACE "]" "${closing}" ${text} "${${text}}")
  endforeach()

  string(REGEX MATCHALL "(#,[^\n]*\n)?(msgctxt[^\n]*\n)?(msgid[^\n]*\n)+(msgstr[^\n]*\n)+" entries "${catalogue}")
  set(kept "")
  foreach(entry IN LISTS entries)
    string(REGEX MATCH "msgid *(\"[^\n]*)" english "${entry}")
    string(FIND "${sources}" "${CMAKE_MATCH_1}" found)
    if(entry MATCHES "msgctxt *\"reason ")
      # It is found by its context, and the server sends the English with it.
      string(REPLACE "${english}" "msgid \"-\"" entry "${entry}")
      string(APPEND kept "${entry}")
    elseif(found GREATER -1 OR entry MATCHES "msgid *\"\"\n")
      string(APPEND kept "${entry}")
    endif()
  endforeach()

  string(REPLACE "${semicolon}" ";" kept "${kept}")
  string(REPLACE "${opening}" "[" kept "${kept}")
  string(REPLACE "${closing}" "]" kept "${kept}")
  set(${variable} "${kept}" PARENT_SCOPE)
endfunction()
