/* A file of its own, so that a program which doesn't call this links no search. */
#include "board_check.h"
#include "command.h"
#include "reading_options.h"

void allow_boards(void)
{
    board_checker = xo_check_board;
}
