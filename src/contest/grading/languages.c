#include "languages.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "java_source.h"
#include "report.h"

/* NOLINTBEGIN(readability-non-const-parameter): Java's changes the source */
static void prepare_native(char *source, int mebibytes, xo_run_command *run)
{
    (void)source;
    (void)mebibytes;
    *run = (xo_run_command){.words = {"./solution"}};
}

static void prepare_python(char *source, int mebibytes, xo_run_command *run)
{
    (void)source;
    (void)mebibytes;
    *run = (xo_run_command){.words = {"python3", "solution.py"}};
}
/* NOLINTEND(readability-non-const-parameter) */

/* Left alone, the JVM sizes its heap by the machine and lets garbage pass the memory limit, and its
 * parallel collectors spend CPU time on every core. */
static void prepare_java(char *source, int mebibytes, xo_run_command *run)
{
    enum { JVM_MIB = 64, LEAST_HEAP_MIB = 8, MOST_STACK_MIB = 1024 };
    *run = (xo_run_command){.words = {"java", "-XX:+UseSerialGC", "-XX:-UsePerfData", run->heap,
                                      run->stack, "--class-path=.", run->main_class}};
    int heap = mebibytes - JVM_MIB;
    snprintf(run->heap, sizeof run->heap, "-Xmx%dm", heap > LEAST_HEAP_MIB ? heap : LEAST_HEAP_MIB);
    snprintf(run->stack, sizeof run->stack, "-Xss%dm",
             mebibytes < MOST_STACK_MIB ? mebibytes : MOST_STACK_MIB);
    xo_loosen_java(source, run->main_class, sizeof run->main_class);
}

/* Warnings are off, so that a message starts with its error. */
static const xo_language languages[] = {
    {.name = "C",
     .endings = {".c"},
     .compile = {"gcc", "-std=gnu17", "-O2", "-w", "-o", "solution", "solution.c", "-lm"},
     .file = "solution.c",
     .sound_source = "#include <stdio.h>\nint main(void) { return 0; }\n",
     .prepare = prepare_native},
    {.name = "C++",
     .endings = {".cpp", ".cc", ".cxx", ".c++"},
     .compile = {"g++", "-std=gnu++20", "-O2", "-w", "-o", "solution", "solution.cpp"},
     .file = "solution.cpp",
     .sound_source = "#include <cstdio>\nint main() { return 0; }\n",
     .prepare = prepare_native},
    {.name = "Python",
     .endings = {".py"},
     .compile = {"python3", "-m", "py_compile", "solution.py"},
     .file = "solution.py",
     .sound_source = "pass\n",
     .prepare = prepare_python},
    {.name = "Java",
     .endings = {".java"},
     .compile = {"javac", "-J-XX:+UseSerialGC", "-encoding", "UTF-8", "-nowarn", "Solution.java"},
     .file = "Solution.java",
     .sound_source = "class Main {}\n",
     .prepare = prepare_java},
    {.name = "Pascal",
     .endings = {".pas", ".pp"},
     .compile = {"fpc", "-O2", "-gl", "-l-", "-v0", "-ve", "solution.pas"},
     .file = "solution.pas",
     .sound_source = "begin end.\n",
     .prepare = prepare_native}};

const xo_language *xo_language_of(const char *path)
{
    const char *ending = strrchr(path, '.');
    for (size_t i = 0; ending && i < XO_COUNT(languages); i++)
        for (const char *const *known = languages[i].endings; *known; known++)
            if (strcasecmp(ending, *known) == 0)
                return &languages[i];
    return NULL;
}
