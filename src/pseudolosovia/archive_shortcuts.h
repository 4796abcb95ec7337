/* Speed tricks for reading an archive. No checker holds them, and no checked answer rests on them.
 */
#ifndef XO_ARCHIVE_SHORTCUTS_H
#define XO_ARCHIVE_SHORTCUTS_H

#include "archive_reader.h"

extern const xo_archive_shortcuts xo_vectorised_shortcuts;

#endif
