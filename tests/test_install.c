#include "shell.h"
#include "suite.h"

#define INSTALL "cmake --install '" PROGRAM_DIR "' --prefix \"$PWD/p\" >log && "
#define CONFIGURE "cmake -S \"$SOURCE/tests/consumer\" -B b "
#define BUILD_AND_RUN " >log 2>&1 && cmake --build b -j 4 >log && b/consumer || cat log"
#define ANSWER "5x5, 4 in a row: O wins on move 16"

static const shell_case cases[] = {
    {INSTALL "p/bin/xocert generate 5 4 16 | p/bin/xocert-verify && "
             "ls p/share/man/man1/xocert.1 p/share/xocert/certificate.schema.json",
     0, ANSWER, ""},
    {INSTALL CONFIGURE "-DCMAKE_PREFIX_PATH=\"$PWD/p\" -DCMAKE_C_FLAGS='" C_FLAGS "'" BUILD_AND_RUN,
     0, ANSWER, ""},
    {INSTALL "export PKG_CONFIG_PATH=\"$(dirname \"$(find p -name xocert.pc)\")\" && "
             "cc " C_FLAGS
             " \"$SOURCE/tests/consumer/main.c\" $(pkg-config --cflags --libs xocert) "
             "&& ./a.out",
     0, ANSWER, ""},
    /* From a repository of the working tree, so that uncommitted changes are what is tested. */
    {"mkdir r && (cd \"$SOURCE\" && cp -R CMakeLists.txt cmake include src \"$OLDPWD/r\") && "
     "git init -q -b main r && git -C r add . && "
     "git -C r -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -qm "
     "test "
     "&& " CONFIGURE "-DXOCERT_URL=\"file://$PWD/r\"" BUILD_AND_RUN,
     0, ANSWER, ""}};

START_TEST(an_outside_program_can_use_it)
{
    expect_case(&cases[_i]);
}
END_TEST

void add_tests(TCase *tests)
{
    ADD_TABLE(tests, an_outside_program_can_use_it, cases);
}
