/* Going on after a game that has no clear end, and telling what that leaves unread. */
#ifndef XO_RECOVERY_H
#define XO_RECOVERY_H

#include "format.h"

/* Moves on to the next game or the end, and warns if that may pass over a game. False if it gives
 * up, since a source such as /dev/zero may never end. */
bool xo_skip_to_next_game(const xo_format *format, xo_reading *reading);

/* For a caller that stops early: false if nothing but white space follows the last game or fault.
 * Unless `may_read`, it looks only at what has arrived, so that it never waits for a pipe. */
bool xo_may_have_more(const xo_reading *reading, bool may_read);

#endif
