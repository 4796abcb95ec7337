/* A program from outside the project, built against the library in each way that we offer. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <xocert/xocert.h>

int main(void)
{
    xo_report report;
    char *json = xo_generate_json(5, 5, 4, 16, &report);
    xo_verdict verdict = json ? xo_verify_json(json, strlen(json), &report) : XO_FAILED;
    printf("xocert %s: %s\n", xo_version(), report.message);
    free(json);
    return verdict == XO_VERIFIED ? EXIT_SUCCESS : EXIT_FAILURE;
}
