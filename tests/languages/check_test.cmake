# Gives the build's check of languages good files and broken ones.
# usage: cmake -DFOLDER=SCRATCH -P check_test.cmake
cmake_minimum_required(VERSION 3.22)

set(header [[
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n%10>=2 && !(n<20) ? 1 : 0);\n"

]])

# With no cause, the file must pass.
function(expect cause name text)
  file(REMOVE_RECURSE ${FOLDER})
  file(WRITE ${FOLDER}/${name} "${text}")
  execute_process(
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${FOLDER} -DOUTPUT=${FOLDER}/out.cpp
      -P ${CMAKE_CURRENT_LIST_DIR}/../../client/languages/embed.cmake
    RESULT_VARIABLE result ERROR_VARIABLE said)
  if(cause STREQUAL "" AND NOT result EQUAL 0)
    message(SEND_ERROR "refused:\n${text}\n${said}")
  elseif(NOT cause STREQUAL "" AND (result EQUAL 0 OR NOT said MATCHES "${name}:${cause}"))
    message(SEND_ERROR "not refused with \"${cause}\":\n${text}\n${said}")
  endif()
endfunction()

function(expect_translation cause english translation)
  expect("${cause}" de.po "${header}msgid \"${english}\"\nmsgstr \"\"\n\"${translation}\"\n")
endfunction()

expect_translation("" "{} of {}" "{1}; [{0} \\\"x\\\" \\\\")
expect_translation("" "{0} of {1}" "{} / {}")
expect_translation("" "{} of {}" "")
expect_translation("" "Press {left} or {cw}" "{cw}, {left}, {cw}")
foreach(broken "{} {" "{} }" "{}" "{} {} {}" "{0} {2}" "{0} {}" "{0} {0}" "{:d} {}" "{a} {b}" "%s %s" "{ } {}")
  expect_translation("4: a broken placeholder" "{} of {}" "${broken}")
endforeach()
expect_translation("4: a broken placeholder" "Back" "Back {}")
expect_translation("4: a broken placeholder" "Press {left}" "{links}")

set(plural "${header}msgid \"{} row\"\nmsgid_plural \"{} rows\"\nmsgstr[0] \"a row\"\n")
expect("" pt_BR.po "${plural}msgstr[1] \"{} rows\"")
expect("4: a broken placeholder" de.po "${plural}msgstr[1] \"{1} rows\"\n")
expect("4: .* has 1 forms" de.po "${plural}")
expect("1: the plural rule" de.po "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=n = 1;\"\n")

string(ASCII 239 187 191 byte_order_mark)
expect("" de.po "${byte_order_mark}# Notepad\r\nmsgid \"A {}\"\r\nmsgstr \"B {}\" \r\n")
expect("" de.po "#, fuzzy\nmsgid \"A {}\"\nmsgstr \"B\"\n")
expect("5: a broken placeholder" de.po "#, fuzzy\nmsgid \"A\"\nmsgstr \"B\"\n\nmsgid \"{}\"\nmsgstr \"C\"\n")
expect("3: \"A\" is also on line 1" de.po "msgid \"A\"\nmsgstr \"B\"\nmsgid \"A\"\nmsgstr \"C\"\n")
expect("2: this line is no" de.po "msgid \"A\"\nmsgstr \"B\n")
expect("1: an entry needs" de.po "msgid \"A\"\n")
expect("1: name the file" German.po "${header}")
string(ASCII 252 latin_u)
expect("2: .*UTF-8" de.po "msgid \"Back\"\nmsgstr \"Zur${latin_u}ck\"\n")
file(REMOVE_RECURSE ${FOLDER})
