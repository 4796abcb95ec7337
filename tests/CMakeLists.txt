find_package(PkgConfig REQUIRED)
pkg_check_modules(CHECK IMPORTED_TARGET check)
if(NOT CHECK_FOUND)
  message(FATAL_ERROR "The tests need Check: install it, or pass -DBUILD_TESTING=OFF")
endif()

# The oracles see none of the product's game logic.
file(GLOB oracles CONFIGURE_DEPENDS oracles/*.c)
add_library(test_oracles STATIC ${oracles})
target_include_directories(test_oracles PUBLIC oracles)
xocert_show(test_oracles common)
target_link_libraries(test_oracles PRIVATE xocert_common)
# What the fuzzers share with the Check suites.
add_library(test_comparisons STATIC support/json_paths.c support/match_product.c)
target_include_directories(test_comparisons PUBLIC support)
target_link_libraries(test_comparisons PUBLIC test_oracles xocert_parts)
add_library(test_support STATIC support/fixture_set.c support/shell.c support/suite.c)
target_link_libraries(test_support PUBLIC test_comparisons PkgConfig::CHECK)
target_compile_definitions(test_support PUBLIC SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# The slow tests of these suites go to the exhaustive preset. Any other suite runs whole.
set(with_slow_tests archive_tests board_orders faulty_referees fixture_space fixtures generator json
                    matcher renju search)
file(GLOB unit_tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} test_*.c)
foreach(file IN LISTS unit_tests)
  string(REGEX REPLACE "^test_|\\.c$" "" name ${file})
  add_executable(test_${name} test_${name}.c)
  target_link_libraries(test_${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND test_${name})
  if(name IN_LIST with_slow_tests)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT CK_RUN_CASE=quick)
    add_test(NAME ${name}_slow COMMAND test_${name})
    set_tests_properties(${name}_slow PROPERTIES ENVIRONMENT CK_RUN_CASE=slow LABELS exhaustive)
  endif()
endforeach()

function(add_command_test name)
  add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/commands/run ${ARGN})
  set_tests_properties(${name} PROPERTIES ENVIRONMENT BUILD=${PROJECT_BINARY_DIR})
endfunction()

# The slow cases of these files go to the exhaustive preset. Any other file runs whole.
set(with_slow_cases action architecture bad_solutions baselines boards failures generate grade gzip install
                    json_streams match move_lists own_contest package package_checkers
                    package_contents package_layouts pupils record_edges records referee_fixtures released
                    show stress strict test_referee time_limits unread_text
                    from_package own_archives package_names)
file(GLOB command_tests CONFIGURE_DEPENDS commands/*.sh)
foreach(file IN LISTS command_tests)
  cmake_path(GET file STEM name)
  if(name IN_LIST with_slow_cases)
    add_command_test(cmd_${name} --quick ${file})
    add_command_test(cmd_${name}_slow --slow ${file})
    set_tests_properties(cmd_${name}_slow PROPERTIES LABELS exhaustive)
  else()
    add_command_test(cmd_${name} ${file})
  endif()
endforeach()

find_program(JAVAC javac)
find_program(FPC fpc)
set_tests_properties(cmd_java_and_pascal PROPERTIES LABELS "exhaustive;optimised")
if(NOT JAVAC OR NOT FPC)
  message(STATUS "The test cmd_java_and_pascal is disabled: it needs javac and fpc")
  set_tests_properties(cmd_java_and_pascal PROPERTIES DISABLED TRUE)
endif()

set_tests_properties(cmd_failures cmd_fixtures cmd_judge cmd_match cmd_show game_check matcher
                     answer_check fails_closed refutation_check renju rule_meanings cmd_rules
                     PROPERTIES LABELS verifier)

set_tests_properties(cmd_convert cmd_record_encodings cmd_records record_encodings records
                     cmd_move_lists cmd_rec move_lists cmd_leagues cmd_record_edges damaged_games
                     cmd_unread_text cmd_coordinates cmd_own_input cmd_boards
                     PROPERTIES LABELS records)

# A test's slow cases go wherever its label takes it, as into scripts/coverage.
get_directory_property(tests TESTS)
foreach(name IN LISTS tests)
  get_test_property(${name} LABELS labels)
  if(labels AND ${name}_slow IN_LIST tests)
    set_property(TEST ${name}_slow APPEND PROPERTY LABELS ${labels})
  endif()
endforeach()

# Too slow even for the sanitize preset, which runs all the others.
set_tests_properties(bit_tricks board_orders_slow faulty_referees_slow cmd_action_slow
                     cmd_architecture_slow cmd_package_checkers_slow cmd_package_names_slow
                     PROPERTIES LABELS "exhaustive;optimised")

foreach(rule freestyle exact renju caro exact-caro)
  add_test(NAME referee_mutants_${rule}
           COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/referee_mutants/kill_mutants.py
                   $<TARGET_FILE:xocert_program> ${CMAKE_C_COMPILER} ${rule})
  set_tests_properties(referee_mutants_${rule} PROPERTIES LABELS "exhaustive;optimised")
endforeach()

foreach(problem forgotten-game pseudolosovia)
  add_test(NAME solution_mutants_${problem}
           COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/referee_mutants/kill_solutions.py
                   $<TARGET_FILE:xocert_program> ${CMAKE_C_COMPILER} ${problem})
  set_tests_properties(solution_mutants_${problem} PROPERTIES LABELS "exhaustive;optimised")
endforeach()

# Only to be compiled and linted with the rest; kill_mutants.py builds its own.
add_library(referee_mutants OBJECT referee_mutants/referee.c referee_mutants/runner.c)
target_link_libraries(referee_mutants PRIVATE xocert_posix)
xocert_show(referee_mutants common)

# The slowest start first, so that none is left running alone at the end.
set_tests_properties(cmd_bad_solutions cmd_grade cmd_own_contest cmd_package_contents
                     cmd_failures cmd_submissions cmd_show cmd_test_referee PROPERTIES COST 100)

add_executable(xocert_failing support/failing_allocator.c support/interrupting_mkdir.c
               ../src/cli/programs/main.c)
target_link_libraries(xocert_failing PRIVATE xocert_parts xocert::cjson)
target_link_options(xocert_failing PRIVATE
                    LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=mkdir)
if(APPLE)
  message(STATUS "The tests cmd_failures and cmd_interruptions are disabled: Apple's linker has no --wrap")
  set_target_properties(xocert_failing PROPERTIES EXCLUDE_FROM_ALL ON)
  set_tests_properties(cmd_failures cmd_failures_slow cmd_interruptions PROPERTIES DISABLED TRUE)
endif()

add_executable(oracle_referee support/oracle_referee.c)
target_link_libraries(oracle_referee PRIVATE test_oracles xocert_parts)

add_subdirectory(fuzz)

# Only to be compiled and linted with the rest; the install test builds it from outside.
add_executable(consumer consumer/main.c)
target_link_libraries(consumer PRIVATE xocert::xocert)
