/* Contestants' answers with their right rulings, for any checker of ours. */
#ifndef TESTS_JUDGE_CASES_H
#define TESTS_JUDGE_CASES_H

/* Calls the command as that xo_protocol's judge would, on each case of the problem. */
void expect_all_rulings(const char *checker, const char *problem, int protocol);

#endif
