/* A failed allocation or write is an error, and never a verdict. */
#include <stdio.h>
#include <unistd.h>

#include "shell.h"
#include "suite.h"

#define C "\"$FIXTURES/certificates\""
#define SAMPLE "\"$FIXTURES/archives/sample.in\""

static const struct {
    const char *arguments;
    int error_status;
} commands[] = {{"generate 5 4 16", 2},
                {"generate 5 4 16 --seed 1", 2},
                {"generate 3 2 8 --format text", 2},
                {"verify " C "/verified/meta.json", 2},
                {"verify cover.json --report json", 2},
                {"verify " C "/verified/matches.json", 2},
                {"verify " C "/rejected/board-mismatch --expect rejected", 2},
                {"verify \"$FIXTURES/records/verified/club-export.sgf\"", 2},
                {"convert --to json \"$FIXTURES/records/verified/tournament.psq\"", 2},
                {"show " C "/verified/meta.json --format html", 2},
                {"show cover.json", 2},
                {"match " SAMPLE, 2},
                {"match --format json " SAMPLE, 2},
                {"archive --matches 3 --queries 3", 2},
                {"sweep --max-n 2 --jobs 1", 2},
                {"judge --protocol cms in good good", 3},
                {"judge --protocol dmoj in early good", 3},
                {"judge --protocol dmoj --problem pseudolosovia " SAMPLE " lookups lookups", 3}};

static void write_inputs(void)
{
    shell("echo 4 3 6 >in; xocert generate --format text <in >good; echo -1 '?' >lookups\n"
          "echo XXX. OOO. .... .... 2 3 >early; xocert generate 3 2 8 >cover.json");
}

START_TEST(each_allocation_may_fail)
{
    write_inputs();
    const shell_result *result = shell("xocert %s", commands[_i].arguments);
    char *whole = strdup(result->out);
    int status = result->status, number = 0;
    ck_assert_int_le(status, 1);
    for (;;) {
        result = shell("FAIL_AT=%d '%s/tests/xocert_failing' %s", ++number, PROGRAM_DIR,
                       commands[_i].arguments);
        if (unlink("failed") != 0)
            break;
        expect(result, commands[_i].error_status, NULL, "memory");
        /* What was printed before the failure must be true. */
        size_t same = 0;
        while (whole[same] && whole[same] == result->out[same])
            same++;
        REQUIRE(!result->out[same] || strstr(result->out, "0 certificates") ||
                    strstr(result->out, "memory"),
                "%s printed: %s", result->command, result->out);
    }
    expect(result, status, whole, NULL);
    ck_assert_int_gt(number, 1);
    free(whole);
}
END_TEST

START_TEST(a_full_disk_is_an_error)
{
    write_inputs();
    expect(shell("xocert %s >/dev/full", commands[_i].arguments), commands[_i].error_status, "",
           "cannot write");
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, each_allocation_may_fail, commands);
    ADD_TABLE(tests, a_full_disk_is_an_error, commands);
}
