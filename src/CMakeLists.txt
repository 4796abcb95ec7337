# One library for each folder. It sees its own headers and those of USES, so including anything
# else fails the build.
function(xocert_part name)
  cmake_parse_arguments(PARSE_ARGV 1 part "" "" "SOURCES;USES")
  list(TRANSFORM part_SOURCES PREPEND ${name}/)
  add_library(xocert_${name} STATIC ${part_SOURCES})
  target_include_directories(xocert_${name} PUBLIC ${name} ${PROJECT_SOURCE_DIR}/include)
  list(TRANSFORM part_USES PREPEND xocert_)
  target_link_libraries(xocert_${name} PUBLIC ${part_USES})
endfunction()

# Gives a part the "assets.h" that a script makes from the files that match the patterns.
function(xocert_embed name script)
  file(GLOB_RECURSE inputs CONFIGURE_DEPENDS ${ARGN})
  set(assets ${CMAKE_CURRENT_BINARY_DIR}/${name}/assets)
  add_custom_command(OUTPUT ${assets}.c ${assets}.h
    COMMAND ${CMAKE_COMMAND} -DSOURCES=${CMAKE_CURRENT_SOURCE_DIR} -DOUTPUT=${assets}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/${script}
    DEPENDS ${inputs} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake VERBATIM)
  target_sources(xocert_${name} PRIVATE ${assets}.c ${assets}.h)
  target_include_directories(xocert_${name} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name})
endfunction()

# POSIX, for the parts that use files, processes or iconv. The others are ISO C.
add_library(xocert_posix INTERFACE)
target_compile_definitions(xocert_posix INTERFACE _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)

xocert_part(common SOURCES
  buffer.c certificate.c escape.c input.c report.c token.c utf8.c
  json_decode.c json_decode_matches.c json_reader.c json_scan.c json_walk.c json_write.c)
target_link_libraries(xocert_common PRIVATE xocert::cjson)
xocert_part(verifier USES common SOURCES
  audit.c game_check.c kernel.c match_replay.c position.c refutation_check.c replay.c verifier.c)
xocert_part(generator USES common SOURCES
  construct.c generator.c refute.c grow.c pattern.c sketch.c tour.c vary.c)
xocert_part(api USES generator verifier SOURCES certify.c xocert.c)
xocert_part(matcher USES common SOURCES archive_maker.c batch.c matcher.c)
xocert_part(records USES verifier posix SOURCES
  charset.c claim_reader.c psq.c record.c sgf_properties.c sgf_read.c sgf_rule.c sgf_scan.c sgf_write.c)
find_package(Iconv REQUIRED)
target_link_libraries(xocert_records PRIVATE Iconv::Iconv)
xocert_part(render USES verifier SOURCES
  lookup_view.c page.c scene.c svg_board.c svg_parts.c svg_picture.c text_picture.c)
xocert_embed(render render/Assets.cmake render/*.cmake render/*.css render/*.js)
xocert_part(judge USES api matcher render posix SOURCES
  formats/answer_text.c formats/archive_reader.c formats/archive_text.c
  checker/forgotten_judge.c checker/forgotten_rules.c checker/judging.c checker/protocol.c
  checker/pseudolosovia_judge.c
  problems/forgotten_problem.c problems/problem.c problems/pseudolosovia_problem.c
  package/contents.c package/package.c package/statement.c
  runner/execution.c runner/process_tree.c runner/trial.c runner/trial_pool.c sweep/sweep.c)
find_package(Threads REQUIRED)
target_link_libraries(xocert_judge PUBLIC Threads::Threads)
target_include_directories(xocert_judge PUBLIC
  judge/formats judge/checker judge/problems judge/package judge/runner judge/sweep)
xocert_embed(judge judge/package/Assets.cmake ../include/*.h common/* verifier/* judge/*)

# These reach users as source, in packages. They are compiled here so that a fault fails the build.
add_library(xocert_packaged OBJECT
  judge/checker/checker_main.c judge/checker/validator_main.c
  judge/checker/forgotten_validation.c judge/checker/pseudolosovia_validation.c
  judge/problems/forgotten-game/solution.c judge/problems/pseudolosovia/solution.c)
target_link_libraries(xocert_packaged PRIVATE xocert_judge)
target_compile_definitions(xocert_packaged PRIVATE CHECKER_PROTOCOL=XO_TESTLIB
  CHECKER_JUDGE=xo_judge_forgotten_game VALIDATOR_SUCCESS=0 VALIDATOR_RESPELL=xo_respell_pseudolosovia)

# What both programs share. It can't see the generator.
xocert_part(cli USES records posix SOURCES
  cmd_verify.c command.c folder_walk.c options.c output.c source.c verify_report.c)

add_library(xocert_commands OBJECT
  cli/main.c cli/cmd_archive.c cli/cmd_convert.c cli/cmd_generate.c cli/cmd_grade.c cli/cmd_judge.c
  cli/cmd_match.c cli/cmd_package.c cli/cmd_show.c cli/cmd_stress.c cli/cmd_sweep.c
  cli/grade_report.c cli/progress.c cli/question_text.c cli/transcribe.c)
target_link_libraries(xocert_commands PUBLIC xocert_cli xocert_judge)
add_executable(xocert_program)
target_link_libraries(xocert_program PRIVATE xocert_commands)
add_executable(xocert_verify_program cli/verify_main.c)
target_link_libraries(xocert_verify_program PRIVATE xocert_cli)
set_target_properties(xocert_program PROPERTIES OUTPUT_NAME xocert)
set_target_properties(xocert_verify_program PROPERTIES OUTPUT_NAME xocert-verify)
set_target_properties(xocert_program xocert_verify_program PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The public library shows only include/xocert/.
add_library(xocert STATIC $<TARGET_OBJECTS:xocert_api> $<TARGET_OBJECTS:xocert_generator>
            $<TARGET_OBJECTS:xocert_verifier> $<TARGET_OBJECTS:xocert_common>)
add_library(xocert::xocert ALIAS xocert)
target_include_directories(xocert PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(xocert PRIVATE xocert::cjson)
