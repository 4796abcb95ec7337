/* The rules of the game, written to be obviously right and nothing else. */
#ifndef TESTS_ORACLE_H
#define TESTS_ORACLE_H

#include "certificate.h"

typedef struct {
    bool exact; /* more than K in a row is no line */
    bool shuts; /* nor is K in a row between two stones of the other player */
    bool fouls; /* those of renju_oracle.h */
} oracle_player;

typedef struct {
    oracle_player x, o;
    int only_k; /* 0 if any K will do */
} oracle_meaning;

/* The only place where the tests say what a rule means. */
oracle_meaning oracle_meaning_of(xo_rule_id rule);

/* The rules are numbered from 0. A test that loops up to this takes in a new rule by itself. */
int oracle_rule_count(void);

/* The K that the rule needs, or else the one wanted. */
int oracle_k_for(xo_rule_id rule, int wanted);

/* Looks at every cell in every direction. */
bool oracle_has_line(const char *board, int rows, int cols, int k, xo_rule_id rule);

/* Whether this move, from 1, on a free cell of the board would be a foul under the game's rule. */
bool oracle_is_foul(const xo_game *game, char *board, xo_cell cell, int move);

typedef struct {
    const char *code; /* "" if the game holds */
    int move;
} oracle_verdict;

oracle_verdict oracle_judge_game(const xo_game *game);

/* Whether the board, won by `last` on move T, is a right answer as the task states it. */
bool oracle_accepts_position(char *board, xo_question q, xo_cell last);

/* Plays every game on a board of at most 16 cells. Bit t is set if one is won on move t. */
unsigned oracle_winning_moves(int rows, int cols, int k);

/* Tries every full board, of at most 16 cells, under freestyle. */
bool oracle_can_draw(int rows, int cols, int k);

#endif
