find_package(PkgConfig REQUIRED)
pkg_check_modules(CHECK IMPORTED_TARGET check)
if(NOT CHECK_FOUND)
  message(FATAL_ERROR "The tests need Check: install it, or pass -DBUILD_TESTING=OFF")
endif()

add_library(test_support STATIC support/judge_cases.c support/match_oracle.c support/match_product.c
            support/oracle.c support/shell.c support/suite.c)
target_include_directories(test_support PUBLIC support)
target_link_libraries(test_support PUBLIC xocert_judge xocert_records xocert_posix PkgConfig::CHECK)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           PROGRAM_DIR="${PROJECT_BINARY_DIR}" C_FLAGS="${CMAKE_C_FLAGS}")

foreach(name cmd_generate cmd_grade cmd_judge cmd_match cmd_package cmd_show cmd_verify fixtures
        game_check generator install json matcher position records refutation_check seeded sweep)
  add_executable(test_${name} test_${name}.c)
  target_link_libraries(test_${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND test_${name})
endforeach()

# Only to be compiled and linted with the rest; the install test builds it from outside.
add_executable(consumer consumer/main.c)
target_link_libraries(consumer PRIVATE xocert::xocert)
