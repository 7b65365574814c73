# Adds the page to a folder that has its translations. All in assets/ has a hash of its content in its name, so a
# browser may keep it for good, and never joins the parts of two versions. Each script is the whole page, so that no
# part can fail to come in the middle of an evening.
# usage: cmake -DESBUILD=PROGRAM -DSOURCE=client/web -DART=common/content/art -DSITE=FOLDER
#   -DHB_SUBSET=PROGRAM -DFONT=FILE -P bundle.cmake
cmake_minimum_required(VERSION 3.22)

# The module "drawings" has every drawing by name, so that a new one needs no code.
file(GLOB_RECURSE drawings ${ART}/*.svg)
list(REMOVE_ITEM drawings ${ART}/icon.svg)
foreach(path IN LISTS drawings)
  cmake_path(GET path STEM name)
  string(MAKE_C_IDENTIFIER ${name} name)
  string(APPEND module "export { default as ${name} } from \"${path}\";\n")
endforeach()
file(WRITE ${SITE}.drawings.js "${module}")

# Of the display face, the letters of Western Europe, and the notice of its licence.
execute_process(COMMAND ${HB_SUBSET} ${FONT} --unicodes=20-7e,c4,c9,d6,d7,dc,df-f6,f8-fc,2019,2026 --no-hinting
    --desubroutinize --layout-features=kern --name-IDs=0,1,2,13,14 --output-file=${SITE}/../display.otf
  COMMAND_ERROR_IS_FATAL ANY)

# The banner has Chromium compile a script while it arrives, on another thread.
set(options --bundle --entry-names=[name]-[hash] --outdir=${SITE}/assets --log-level=warning)
execute_process(COMMAND ${ESBUILD} main.js watch.js workshop.js model/metronome.js
    style/page.css style/watch.css style/workshop.css ${options} --minify
    --target=safari15 --charset=utf8 --global-name=interlace "--banner:js=//# allFunctionsCalledOnLoad"
    --loader:.svg=text
    --alias:drawings=${SITE}.drawings.js --loader:.otf=file --alias:display-face=${SITE}/../display.otf
  WORKING_DIRECTORY ${SOURCE} COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${ESBUILD} icon.svg ${SOURCE}/early.js ${options} --minify --target=safari15 --loader:.svg=copy
  WORKING_DIRECTORY ${ART} COMMAND_ERROR_IS_FATAL ANY)

# index.html asks for assets/watch-HASH.js as @watch_js@.
file(GLOB assets RELATIVE ${SITE} ${SITE}/assets/*)
foreach(asset IN LISTS assets)
  string(REGEX REPLACE "^assets/(.*)-.*\\.(.*)$" "\\1_\\2" variable ${asset})
  set(${variable} ${asset})
endforeach()

# Each page has a translation of its own, so that no player waits for the workshop's words.
function(make_page name script style languages_folder)
  file(GLOB languages ${SITE}/${languages_folder}/*.json)
  foreach(path IN LISTS languages)
    cmake_path(GET path STEM code)
    file(SHA256 ${path} hash)
    string(SUBSTRING ${hash} 0 8 hash)
    file(RENAME ${path} ${SITE}/assets/${code}-${hash}.json)
    string(APPEND translations
      "<link rel=\"translation\" data-language=\"${code}\" href=\"assets/${code}-${hash}.json\">")
  endforeach()
  configure_file(${SOURCE}/index.html ${SITE}/${name}.html @ONLY)
endfunction()

make_page(index ${main_js} ${page_css} languages)
make_page(workshop ${workshop_js} ${workshop_css} workshop_languages)
