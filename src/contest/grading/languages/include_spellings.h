/* On Windows, #include "Lib\Util.h" finds lib/util.h. gcc has no option for that. */
#ifndef XO_INCLUDE_SPELLINGS_H
#define XO_INCLUDE_SPELLINGS_H

#include "project.h"

/* `folder` holds copies of the project's files under their own names. Each that is included under
 * another spelling gets that name too. One that can't be given it is left for gcc to miss. */
void xo_link_include_spellings(const xo_project *project, const char *folder);

#endif
