# The files of this problem's packages.
cmake_minimum_required(VERSION 3.21)
include("${SOURCES}/../cmake/JoinSources.cmake")

set(reading report.c certificate.c utf8.c input.c token.c)
set(archive ${reading} pseudolosovia_rules.c pseudolosovia_audit.c archive_reader.c)
embed_program(pseudolosovia_checker ${archive} judging.c pseudolosovia_judge.c protocol.c
              programs/checker_main.c)
embed_program(pseudolosovia_validator ${archive} buffer.c archive_text.c
              pseudolosovia_validation.c programs/validator_main.c)

set(solution solutions/least_shift.c)
embed_file(pseudolosovia_statement statement.md)
embed_file(pseudolosovia_solution ${solution})
embed_faulty(pseudolosovia_x_always_starts ${solution} "X starts every game on odd boards too."
             "player = n * game % 2" "player = 0")
embed_faulty(pseudolosovia_steps_from_the_cell ${solution} "the new x comes from the cell taken."
             "a[player] * x[player]" "a[player] * cell")
embed_finish()
