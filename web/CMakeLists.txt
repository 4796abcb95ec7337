# Five of xocert's commands as WebAssembly, and the page that runs them. scripts/web builds this.
cmake_minimum_required(VERSION 3.21)
project(xocert_web LANGUAGES C)

get_filename_component(top .. ABSOLUTE)
set(fetched ${PROJECT_BINARY_DIR}/sources)
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${top}/CMakeLists.txt)
file(STRINGS ${top}/CMakeLists.txt version REGEX "^project\\(xocert VERSION")
string(REGEX MATCH "[0-9.]+" version "${version}")

set(zlib adler32 crc32 deflate gzclose gzlib gzread gzwrite inffast inflate inftrees trees zutil)
list(TRANSFORM zlib REPLACE .+ ${fetched}/zlib/\\0.c)
add_library(borrowed OBJECT ${fetched}/cjson/cJSON.c ${zlib})
target_include_directories(borrowed SYSTEM PUBLIC ${fetched} ${fetched}/zlib)
target_compile_definitions(borrowed PRIVATE HAVE_UNISTD_H)

# The native build sees to it that each part keeps to its own headers. The linker drops what no
# command reaches.
set(whole_parts common verifier explain generator encodings formats pseudolosovia check render results)
list(TRANSFORM whole_parts PREPEND ${top}/src/)
list(TRANSFORM whole_parts APPEND /*.c OUTPUT_VARIABLE patterns)
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns} module/*.c)
foreach(name
    files/gzip files/input_file files/other_archives files/output
    files/overwrite_guard files/paths contest/forgotten-game/answer_text
    cli/boards cli/command cli/options cli/reading_options cli/replacement cli/sources cli/streams
    cli/transcribe cli/cmd_convert cli/cmd_generate cli/cmd_match cli/cmd_show cli/cmd_verify)
  list(APPEND sources ${top}/src/${name}.c)
endforeach()

file(GLOB viewer CONFIGURE_DEPENDS ${top}/src/render/page/*)
add_custom_command(OUTPUT assets.c assets.h
  COMMAND ${CMAKE_COMMAND} -DSOURCES=${top}/src -DOUTPUT=assets -P ${top}/src/render/Assets.cmake
  DEPENDS ${viewer} ${top}/src/render/Assets.cmake VERBATIM)

add_executable(xocert ${sources} assets.c assets.h)
target_link_libraries(xocert PRIVATE borrowed wasi-emulated-signal)
target_include_directories(xocert PRIVATE module ${PROJECT_BINARY_DIR} ${top}/include ${whole_parts}
  ${top}/src/common/claims ${top}/src/files ${top}/src/cli ${top}/src/contest/forgotten-game)
target_compile_definitions(xocert PRIVATE XO_VERSION="${version}" _XOPEN_SOURCE=700 _WASI_EMULATED_SIGNAL)
target_compile_options(xocert PRIVATE -include missing_calls.h
                       -Wall -Wextra -Wconversion -Wshadow -Werror -Wno-deprecated-declarations)

# The stack comes first in memory and grows down, so an overflow runs off the memory's start and
# traps. Past the largest memory, malloc fails, and the command says so.
math(EXPR stack "1024 * 1024")
math(EXPR memory "1024 * 1024 * 1024")
target_link_options(xocert PRIVATE LINKER:--stack-first,-z,stack-size=${stack},--max-memory=${memory}
                    LINKER:--wrap=iconv_open,--wrap=iconv,--strip-all)

file(GLOB page CONFIGURE_DEPENDS page/* worker/*)
add_custom_command(OUTPUT site/index.html
  COMMAND python3 ${PROJECT_SOURCE_DIR}/join_page.py ${PROJECT_BINARY_DIR} ${version}
  DEPENDS xocert join_page.py ${page} ${viewer} VERBATIM)
add_custom_target(page ALL DEPENDS site/index.html)
