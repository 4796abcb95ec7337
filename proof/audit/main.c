/* The theorem of spec/audit.h, from the replayed boards and their classes. */
#include "contracts/audit_steps.h"

#include "steps.h"

#include "pseudolosovia_audit.c"

#include "pseudolosovia_marks.c"
