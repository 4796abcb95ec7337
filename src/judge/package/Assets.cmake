# Assembles the files that `xocert package` writes, from the sources of `xocert judge`.
cmake_minimum_required(VERSION 3.21)
include("${SOURCES}/../cmake/Embed.cmake")
set(folders "${SOURCES}/../include" "${SOURCES}/common" "${SOURCES}/verifier"
            "${SOURCES}/judge/formats" "${SOURCES}/judge/checker")

# Proof annotations mean nothing without the proof's other files.
function(drop_annotations variable)
  string(REGEX REPLACE " *//@[^\n]*\n" "" text "${${variable}}")
  string(FIND "${text}" "/*@" start)
  while(start GREATER -1)
    string(SUBSTRING "${text}" 0 ${start} before)
    string(SUBSTRING "${text}" ${start} -1 after)
    string(FIND "${after}" "*/" length)
    math(EXPR length "${length} + 2")
    string(SUBSTRING "${after}" ${length} -1 after)
string(REGEX REPLACE "(\n *| +)$" "" before "${before}")
    set(text "${before}${after}")
    string(FIND "${text}" "/*@" start)
  endwhile()
  set(${variable} "${text}" PARENT_SCOPE)
endfunction()

# Appends a file to `joined`, after those of our headers that it needs and `joined` lacks.
function(append_source name)
  if(name IN_LIST included)
    return()
  endif()
  list(APPEND included ${name})
  foreach(folder IN LISTS folders)
    if(EXISTS "${folder}/${name}")
      file(READ "${folder}/${name}" source_of_${name})
    endif()
  endforeach()
  if(NOT DEFINED source_of_${name})
    message(FATAL_ERROR "${name} is not in a folder that a checker may use")
  endif()
  set(source "${source_of_${name}}")
  string(REGEX MATCHALL "#include \"[^\"]+" includes "${source}")
  foreach(include IN LISTS includes)
    string(REPLACE "#include \"" "" header "${include}")
    append_source(${header})
  endforeach()
  string(REGEX REPLACE "#include \"[^\n]*\n" "" source "${source}")
  drop_annotations(source)
  string(REGEX REPLACE "\n\n\n+" "\n\n" source "\n/* ======== ${name} ======== */\n\n${source}")
  set(joined "${joined}${source}" PARENT_SCOPE)
  set(included ${included} PARENT_SCOPE)
endfunction()

function(embed_program name)
  foreach(file IN LISTS ARGN)
    append_source(${file})
  endforeach()
  set(${name} "${joined}")
  embed(${name})
endfunction()

# A wrong solution is the right one with a single fault.
function(embed_faulty name path comment right wrong)
  file(READ "${SOURCES}/${path}" source)
  string(REPLACE "${right}" "${wrong}" faulty "${source}")
  if(faulty STREQUAL source)
    message(FATAL_ERROR "${path} no longer holds: ${right}")
  endif()
  set(${name} "/* Wrong on purpose: ${comment} */\n${faulty}")
  embed(${name})
endfunction()

set(reading report.c certificate.c utf8.c input.c token.c)
set(forgotten ${reading} kernel.c replay.c game_check.c position.c judging.c
              forgotten_rules.c forgotten_judge.c)
set(archive ${reading} match_replay.c audit.c archive_reader.c)
embed_program(forgotten_checker ${forgotten} protocol.c checker_main.c)
embed_program(forgotten_validator ${reading} buffer.c judging.c forgotten_rules.c
              forgotten_validation.c
              validator_main.c)
embed_program(pseudolosovia_checker ${archive} judging.c pseudolosovia_judge.c protocol.c
              checker_main.c)
embed_program(pseudolosovia_validator ${archive} buffer.c archive_text.c
              pseudolosovia_validation.c validator_main.c)

set(solution judge/problems/forgotten-game/solution.c)
embed_file(forgotten_statement judge/problems/forgotten-game/statement.md)
embed_file(forgotten_solution ${solution})
embed_faulty(forgotten_half_the_board ${solution} "its limit for K = 2 holds only for even N."
             "(n + 1) / 2 * n" "n * n / 2")
embed_faulty(forgotten_no_bottom_row ${solution} "it runs out of stones on a full odd board."
             "n % 2 == 1 && col < n" "n % 2 == 1 && col < 0")
embed_faulty(forgotten_counts_from_zero ${solution} "it counts the last move's cell from 0."
             "last_row + 1, last_col + 1" "last_row, last_col")

set(solution judge/problems/pseudolosovia/solution.c)
embed_file(pseudolosovia_statement judge/problems/pseudolosovia/statement.md)
embed_file(pseudolosovia_solution ${solution})
embed_faulty(pseudolosovia_x_always_starts ${solution} "X starts every game on odd boards too."
             "player = n * game % 2" "player = 0")
embed_faulty(pseudolosovia_steps_from_the_cell ${solution} "the new x comes from the cell taken."
             "a[player] * x[player]" "a[player] * cell")
embed_finish()
