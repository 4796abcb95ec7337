#include "evidence.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "scratch.h"

enum { INPUT, OUTPUT, ANSWER, VERDICT, FILES, NAME_ROOM = 40 };
static const char *const endings[FILES] = {".in", ".out", ".ans", ".txt"};
#define PREFIX "test-"

static const char *name_file(char name[NAME_ROOM], size_t index, int which)
{
    snprintf(name, NAME_ROOM, PREFIX "%03zu%s", index + 1, endings[which]);
    return name;
}

/* Whether a file is the verdict of a test that we kept, and then which. */
static bool is_our_verdict(const char *folder, const char *name, size_t *index)
{
    char ours[NAME_ROOM], path[PATH_MAX], grade[8] = "";
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0)
        return false;
    *index = strtoul(name + strlen(PREFIX), NULL, 10) - 1;
    if (strcmp(name, name_file(ours, *index, VERDICT)) != 0 ||
        snprintf(path, sizeof path, "%s/%s", folder, name) >= PATH_MAX)
        return false;
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    size_t length = fread(grade, 1, sizeof grade - 1, file), colon = strcspn(grade, ":");
    fclose(file);
    grade[colon] = '\0';
    for (xo_grade known = XO_WA; colon < length && known < XO_GRADES; known++)
        if (strcmp(grade, xo_grade_names[known]) == 0)
            return true;
    return false;
}

bool xo_prepare_evidence(const char *folder, xo_report *report)
{
    xo_make_parents(folder);
    bool usable = (mkdir(folder, 0777) == 0 || errno == EEXIST) && access(folder, W_OK) == 0;
    DIR *listing = usable ? opendir(folder) : NULL;
    if (!listing)
        return xo_fault(report, XO_UNREADABLE, "cannot keep tests in %s: %s", folder,
                        strerror(errno));
    closedir(listing);
    return true;
}

bool xo_save_evidence(const xo_trial_plan *plan, const xo_trial *trial, const xo_buffer *output,
                      xo_report *report)
{
    if (!plan->keep || trial->grade == XO_AC || trial->grade == XO_NO_GRADE)
        return true;
    /* Endless output on every test would fill the disk. */
    enum { START_OF_FLOOD = 64 * 1024 };
    bool is_flood = output->length > XO_MAX_OUTPUT_BYTES;
    xo_buffer texts[FILES] = {0};
    xo_put_bytes(&texts[OUTPUT], xo_buffer_string(output),
                 is_flood ? START_OF_FLOOD : output->length);
    xo_putf(&texts[VERDICT], "%s: %s\n%s%s%s", xo_grade_names[trial->grade], trial->message,
            is_flood ? "Only the output's start is kept.\n" : "", *trial->picture ? "\n" : "",
            trial->picture);
    bool sound = xo_make_test(plan->problem, plan->inputs, trial->index, &texts[INPUT],
                              &texts[ANSWER], report);
    for (int which = 0; which < FILES; which++) {
        char name[NAME_ROOM];
        xo_buffer *text = &texts[which];
        sound = sound && (!text->failed || xo_out_of_memory(report)) &&
                xo_write_file(plan->keep, name_file(name, trial->index, which), text->data,
                              text->length, report);
        xo_buffer_destroy(text);
    }
    return sound;
}

void xo_drop_evidence(const xo_trial_plan *plan, size_t index)
{
    for (int which = 0; plan->keep && which < FILES; which++) {
        char name[NAME_ROOM], path[PATH_MAX];
        if (snprintf(path, sizeof path, "%s/%s", plan->keep, name_file(name, index, which)) <
            PATH_MAX)
            unlink(path);
    }
}

void xo_drop_old_evidence(const xo_trial_plan *plan, const xo_trial *trials, size_t count)
{
    DIR *listing = plan->keep ? opendir(plan->keep) : NULL;
    if (!listing)
        return;
    size_t index = 0;
    for (const struct dirent *entry; (entry = readdir(listing)) != NULL;)
        if (is_our_verdict(plan->keep, entry->d_name, &index) &&
            (index >= count || trials[index].grade == XO_AC || trials[index].grade == XO_NO_GRADE))
            xo_drop_evidence(plan, index);
    closedir(listing);
}
