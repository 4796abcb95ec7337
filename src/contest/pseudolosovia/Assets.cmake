# The files of this problem's packages.
cmake_minimum_required(VERSION 3.21)
include("${SOURCES}/../cmake/JoinSources.cmake")

set(auditing report.c input.c token.c archive_reader.c
             pseudolosovia_rules.c pseudolosovia_replay.c pseudolosovia_classes.c
             pseudolosovia_audit.c pseudolosovia_words.c auditor.c)
embed_checker(pseudolosovia_checker xo_judge_pseudolosovia
              ${auditing} pseudolosovia_marks.c pseudolosovia_judge.c)
embed_validator(pseudolosovia_validator xo_respell_pseudolosovia
                ${auditing} archive_text.c pseudolosovia_validator.c)
embed_validator(pseudolosovia_subtask_validator xo_respell_pseudolosovia_subtask
                ${auditing} archive_text.c pseudolosovia_validator.c)

set(solution solutions/least_shift.c)
embed_file(pseudolosovia_statement statement.md)
embed_file(pseudolosovia_statement_pl statement.pl.md)
embed_file(pseudolosovia_solution ${solution})
embed_file(pseudolosovia_skip_cycles solutions/skip_cycles.c)
embed_faulty(pseudolosovia_x_always_starts ${solution} "X starts every game on odd boards too."
             "player = n * game % 2" "player = 0")
embed_faulty(pseudolosovia_steps_from_the_cell ${solution} "the new x comes from the cell taken."
             "a[player] * x[player]" "a[player] * cell")
embed_finish()
