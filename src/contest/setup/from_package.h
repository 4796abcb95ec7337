/* A contest as a package has it. */
#ifndef XO_FROM_PACKAGE_H
#define XO_FROM_PACKAGE_H

#include "contest.h"

/* Takes from the package's record the problem, and each option that `own` lacks. */
bool xo_read_package_options(xo_contest *own, xo_report *report);

/* After tailoring, puts the package's files in place of the problem's tests. The options alone
 * would not give them: extra files may be gone, and another release may have had other tests. */
bool xo_read_package_tests(xo_contest *own, xo_report *report);

#endif
