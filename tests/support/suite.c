#include "suite.h"

#include "shell.h"

TCase *slow_tests;

static TCase *add_group(Suite *suite, const char *name)
{
    TCase *tests = tcase_create(name);
    tcase_set_timeout(tests, 300); /* against hangs only: no test is about speed */
    tcase_add_unchecked_fixture(tests, scratch_create, scratch_remove);
    tcase_add_checked_fixture(tests, scratch_enter, NULL);
    suite_add_tcase(suite, tests);
    return tests;
}

int main(int argc, char **argv)
{
    (void)argc;
    const char *slash = strrchr(argv[0], '/');
    Suite *suite = suite_create(slash ? slash + 1 : argv[0]);
    TCase *tests = add_group(suite, "quick");
    slow_tests = add_group(suite, "slow");
    add_tests(tests);

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_run(runner) > 0 && srunner_ntests_failed(runner) == 0;
    srunner_free(runner);
    return passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
