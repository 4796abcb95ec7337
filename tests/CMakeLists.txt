find_package(PkgConfig REQUIRED)
pkg_check_modules(CHECK IMPORTED_TARGET check)
if(NOT CHECK_FOUND)
  message(FATAL_ERROR "The tests need Check: install it, or pass -DBUILD_TESTING=OFF")
endif()

add_library(test_oracles STATIC support/match_oracle.c support/match_product.c support/oracle.c)
target_include_directories(test_oracles PUBLIC support)
target_link_libraries(test_oracles PUBLIC xocert_parts)
add_library(test_support STATIC support/judge_cases.c support/shell.c support/suite.c)
target_link_libraries(test_support PUBLIC test_oracles PkgConfig::CHECK)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           PROGRAM_DIR="${PROJECT_BINARY_DIR}" C_FLAGS="${CMAKE_C_FLAGS}")

foreach(name cmd_generate cmd_grade cmd_judge cmd_match cmd_package cmd_show cmd_verify docs fails_closed failures
        fixtures game_check generator install json matcher answer_check records refutation_check seeded
        sweep)
  add_executable(test_${name} test_${name}.c)
  target_link_libraries(test_${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND test_${name})
endforeach()

set_tests_properties(cmd_judge cmd_match cmd_show fails_closed failures fixtures game_check matcher answer_check
                     refutation_check PROPERTIES LABELS verifier)

add_executable(xocert_failing support/failing_allocator.c ../src/cli/programs/main.c)
target_link_libraries(xocert_failing PRIVATE xocert_parts xocert::cjson)
target_link_options(xocert_failing PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
add_dependencies(test_failures xocert_failing)

add_subdirectory(fuzz)

# Only to be compiled and linted with the rest; the install test builds it from outside.
add_executable(consumer consumer/main.c)
target_link_libraries(consumer PRIVATE xocert::xocert)
