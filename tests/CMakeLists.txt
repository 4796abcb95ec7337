find_package(PkgConfig REQUIRED)
pkg_check_modules(CHECK IMPORTED_TARGET check)
if(NOT CHECK_FOUND)
  message(FATAL_ERROR "The tests need Check: install it, or pass -DBUILD_TESTING=OFF")
endif()

add_library(test_oracles STATIC
            support/json_paths.c support/match_oracle.c support/match_product.c support/oracle.c
            support/renju_oracle.c support/referees.c)
target_include_directories(test_oracles PUBLIC support)
target_link_libraries(test_oracles PUBLIC xocert_parts)
add_library(test_support STATIC support/fixture_set.c support/shell.c support/suite.c)
target_link_libraries(test_support PUBLIC test_oracles PkgConfig::CHECK)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB unit_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
foreach(file IN LISTS unit_tests)
  string(REGEX REPLACE "^test_|\\.c$" "" name ${file})
  add_executable(test_${name} test_${name}.c)
  target_link_libraries(test_${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND test_${name})
endforeach()

file(GLOB command_tests CONFIGURE_DEPENDS commands/*.sh)
foreach(file IN LISTS command_tests)
  cmake_path(GET file STEM name)
  add_test(NAME cmd_${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/commands/run ${file})
  set_tests_properties(cmd_${name} PROPERTIES ENVIRONMENT BUILD=${PROJECT_BINARY_DIR})
endforeach()

set_tests_properties(cmd_failures cmd_fixtures cmd_judge cmd_match cmd_show game_check matcher
                     answer_check fails_closed refutation_check renju rule_meanings cmd_rules
                     PROPERTIES LABELS verifier)

set_tests_properties(cmd_convert cmd_record_encodings cmd_records record_encodings records
                     cmd_move_lists cmd_rec move_lists cmd_leagues cmd_record_edges PROPERTIES LABELS records)

# Only the preset of this name runs these, in the optimised build.
set_tests_properties(bit_tricks PROPERTIES LABELS exhaustive)

# The slowest start first, so that none is left running alone at the end.
set_tests_properties(cmd_bad_solutions cmd_install cmd_package_checkers cmd_package_contents
                     generator PROPERTIES COST 100)

add_executable(xocert_failing support/failing_allocator.c support/interrupting_mkdir.c
               ../src/cli/programs/main.c)
target_link_libraries(xocert_failing PRIVATE xocert_parts xocert::cjson)
target_link_options(xocert_failing PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=mkdir)

add_subdirectory(fuzz)

# Only to be compiled and linted with the rest; the install test builds it from outside.
add_executable(consumer consumer/main.c)
target_link_libraries(consumer PRIVATE xocert::xocert)
