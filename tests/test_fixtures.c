/* fixtures/certificates/VERDICT/CODE/ holds files by their outcome, and fixtures/certificates.txt
 * the place and message of each. */
#include "shell.h"
#include "suite.h"

START_TEST(each_file_gets_its_message_and_place)
{
    expect(shell("cd \"$FIXTURES\" && xocert verify certificates | diff certificates.txt -"), 0, "",
           "");
}
END_TEST

START_TEST(each_code_has_a_folder_whose_files_get_it)
{
    const char *code = xo_code_name((xo_code)_i);
    expect(shell("xocert-verify --expect %s \"$FIXTURES/certificates/%s/%s\"", code,
                 xo_verdict_name(xo_code_verdict((xo_code)_i)), code),
           0, "as expected", "");
}
END_TEST

START_TEST(true_and_released_certificates_verify)
{
    expect(shell("xocert verify \"$FIXTURES/certificates/verified\" \"$FIXTURES/frozen\""), 0,
           " verified; games: ", "");
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_file_gets_its_message_and_place);
    tcase_add_loop_test(tests, each_code_has_a_folder_whose_files_get_it, 0, XO_NO_INPUT);
    tcase_add_test(tests, true_and_released_certificates_verify);
}
