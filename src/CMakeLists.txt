include(${PROJECT_SOURCE_DIR}/cmake/Parts.cmake)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)
# Only the programs read archives and folders, so a project that embeds the library needs neither
# zlib nor fts.
find_package(ZLIB)
if(NOT ZLIB_FOUND AND (PROJECT_IS_TOP_LEVEL OR XOCERT_INSTALL))
  message(FATAL_ERROR "zlib was not found: install zlib1g-dev (Debian, Ubuntu) or zlib")
endif()
include(${PROJECT_SOURCE_DIR}/cmake/FindFts.cmake)
if(NOT TARGET xocert::fts AND (PROJECT_IS_TOP_LEVEL OR XOCERT_INSTALL))
  message(FATAL_ERROR "fts was not found: install musl-fts-dev (Alpine) or musl-fts")
endif()

# docs/architecture.md has the same table, and a test compares the two.
xocert_part(common)
xocert_part(verifier USES common/claims)
xocert_part(explain USES common verifier)
xocert_part(generator USES common)
xocert_part(referee_games USES common generator)
xocert_part(encodings POSIX USES common LINKS Iconv::Iconv)
xocert_part(formats RECURSE POSIX USES common encodings LINKS xocert::cjson)
xocert_part(pseudolosovia USES common)
xocert_part(check USES common verifier explain generator encodings formats pseudolosovia)
xocert_part(api USES common verifier generator encodings formats check)
xocert_part(render USES common verifier explain)
xocert_part(files POSIX USES common encodings
            LINKS $<TARGET_NAME_IF_EXISTS:ZLIB::ZLIB> $<TARGET_NAME_IF_EXISTS:xocert::fts>)
xocert_part(results POSIX USES common verifier explain encodings formats check files
            LINKS xocert::cjson $<TARGET_NAME_IF_EXISTS:ZLIB::ZLIB>)
xocert_part(runner POSIX USES common LINKS $<TARGET_NAME_IF_EXISTS:xocert::fts>)
xocert_part(referee_test POSIX
            USES common verifier generator referee_games formats check render results runner)
xocert_part(contest/checker RECURSE USES common)
xocert_part(contest/problem USES common contest/checker)
xocert_part(contest/package RECURSE POSIX USES common files contest/checker contest/problem)
xocert_part(contest/grading RECURSE POSIX
            USES common encodings files runner contest/checker contest/problem
            LINKS $<TARGET_NAME_IF_EXISTS:ZLIB::ZLIB>)

xocert_part(contest/forgotten-game POSIX LINKS Threads::Threads
            USES common verifier explain generator formats check render runner contest/checker
                 contest/problem)
xocert_part(contest/pseudolosovia
            USES common verifier explain formats pseudolosovia check contest/checker contest/problem)
xocert_part(contest/catalogue
            USES common contest/checker contest/problem contest/forgotten-game contest/pseudolosovia)
xocert_part(contest/setup POSIX LINKS $<TARGET_NAME_IF_EXISTS:ZLIB::ZLIB>
            USES common encodings files formats contest/checker contest/problem contest/package
                 contest/catalogue contest/forgotten-game)

foreach(problem contest/forgotten-game contest/pseudolosovia)
  xocert_embed(${problem} ../include/* common/* verifier/* explain/* pseudolosovia/* check/*
               contest/checker/* contest/programs/*)
endforeach()
xocert_embed(render)
xocert_embed(contest/package contest/checker/* contest/programs/*)

xocert_part(cli POSIX LINKS $<TARGET_NAME_IF_EXISTS:ZLIB::ZLIB>
            USES common files results verifier generator encodings formats pseudolosovia check render runner
                 contest/checker contest/problem contest/catalogue contest/package contest/grading
                 contest/setup contest/forgotten-game referee_games referee_test)

# These reach users as source, in packages. They are compiled here so that a fault fails the build.
file(GLOB packaged CONFIGURE_DEPENDS contest/programs/*.c contest/*/solutions/*.c)
add_library(xocert_packaged OBJECT ${packaged})
xocert_show(xocert_packaged common contest/checker)
target_compile_definitions(xocert_packaged PRIVATE CHECKER_PROTOCOL=xo_testlib_protocol
  CHECKER_AUDIENCE=XO_FOR_THE_JURY
  CHECKER_JUDGE=xo_judge_forgotten_game VALIDATOR_SUCCESS=0 VALIDATOR_RESPELL=xo_respell_pseudolosovia)

add_executable(xocert_program cli/programs/main.c)
add_executable(xocert_verify_program cli/programs/verify_main.c)
foreach(program xocert_program xocert_verify_program)
  xocert_show(${program} common cli)
  target_link_libraries(${program} PRIVATE xocert_cli)
endforeach()
set_target_properties(xocert_program PROPERTIES OUTPUT_NAME xocert)
set_target_properties(xocert_verify_program PROPERTIES OUTPUT_NAME xocert-verify)
set_target_properties(xocert_program xocert_verify_program PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(NOT ZLIB_FOUND OR NOT TARGET xocert::fts)
  message(STATUS "xocert's programs are left out: they need zlib and fts")
  # The libraries below still bring in the parts that they are made of.
  get_directory_property(targets BUILDSYSTEM_TARGETS)
  set_target_properties(${targets} PROPERTIES EXCLUDE_FROM_ALL ON)
endif()

# The public libraries show only include/xocert/.
add_library(xocert STATIC)
add_library(xocert_shared SHARED)
add_library(xocert::xocert ALIAS xocert)
add_library(xocert::shared ALIAS xocert_shared)
set_target_properties(xocert_shared PROPERTIES OUTPUT_NAME xocert EXPORT_NAME shared
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}
                      LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
foreach(library xocert xocert_shared)
  foreach(part api check generator encodings formats pseudolosovia explain verifier common)
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:xocert_${part}>)
  endforeach()
  target_include_directories(${library} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
  target_link_libraries(${library} PRIVATE xocert::cjson ${CMAKE_THREAD_LIBS_INIT})
  if(NOT Iconv_IS_BUILT_IN)
    target_link_libraries(${library} PRIVATE ${Iconv_LIBRARIES})
  endif()
endforeach()
