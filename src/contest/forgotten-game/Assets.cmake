# The files of this problem's packages.
cmake_minimum_required(VERSION 3.21)
include("${SOURCES}/../cmake/JoinSources.cmake")

embed_checker(forgotten_checker xo_judge_forgotten_game
              kernel.c grid.c existence.c answer_check.c answer_words.c forgotten_rules.c
              forgotten_judge.c)
embed_validator(forgotten_validator xo_respell_forgotten_game
                words.c forgotten_rules.c forgotten_validator.c)

set(solution solutions/weave.c)
embed_file(forgotten_statement statement.md)
embed_file(forgotten_statement_sr statement.sr.md)
embed_file(forgotten_solution ${solution})
embed_faulty(forgotten_half_the_board ${solution} "its limit for K = 2 holds only for even N."
             "(n + 1) / 2 * n" "n * n / 2")
embed_faulty(forgotten_no_bottom_row ${solution} "it runs out of stones on a full odd board."
             "n % 2 == 1 && col < n" "n % 2 == 1 && col < 0")
embed_faulty(forgotten_counts_from_zero ${solution} "it counts the last move's cell from 0."
             "last_row + 1, last_col + 1" "last_row, last_col")
embed_finish()
