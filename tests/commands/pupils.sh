# shellcheck shell=bash
# grade --submissions --per-folder: each pupil gets exactly one true row.
# shellcheck disable=SC2016 # the stand-ins' shell expands these

# shellcheck source=tests/commands/lib/class.sh
. "$SOURCE/tests/commands/lib/class.sh"
# shellcheck source=tests/commands/lib/users.sh
. "$SOURCE/tests/commands/lib/users.sh"

C_ANSWER='execlp("xocert", "xocert", "generate", "--format", "text", (char *)0);'
C_RIGHT=$'#include <unistd.h>\nint main(void) { '$C_ANSWER' }'
C_HELPER=$'#include <unistd.h>\nvoid answer(void) { '$C_ANSWER' }'
C_CALLER='void answer(void); int main(void) { answer(); }'
PY_ANSWER='__import__("os").execlp("xocert", "xocert", "generate", "--format", "text")'

# Its Python is shell, which starts sooner.
quick_python() { stand_in python3 'case $1 in -I | -m) ;; *) exec sh "$1" ;; esac'; }
SH_RIGHT='exec xocert generate --format text'

test_a_pupil_with_no_program_gets_a_row_that_says_why() {
    hand_in archive/rad.ZIP
    hand_in essay.docx
    hand_in notepad/a.c.txt "$C_RIGHT"
    hand_in online/onlinetext.html '<p>int main() {}</p>'
    hand_in only-helpers/util.c "$C_HELPER"
    hand_in sharp/Program.cs
    touch class/sharp/{a,b,c,d,e,f}.cs
    hand_in within-a-tool/venv/main.py "$PY_ANSWER"
    mkdir class/{empty,.hidden,__MACOSX}
    local none='not-graded,"no program in C, C++, Python, Java or Pascal, only'
    expect_rows 2 '"archive",,,not-graded,"no program, but the archive rad.ZIP: unpack it"' \
        '"empty",,,not-graded,"the folder has no files"' \
        "\"essay.docx\",,,$none essay.docx\"" \
        "\"notepad\",,,$none a.c.txt: remove .txt from the name\"" \
        "\"online\",,,$none onlinetext.html: save Moodle's online text as a source file\"" \
        '"only-helpers",,,not-graded,"no program: there is no main function or main program in util.c"' \
        "\"sharp\",,,$none Program.cs, a.cs, b.cs, c.cs, d.cs and 2 more\"" \
        "\"within-a-tool\",,,$none venv/\""
    expect 2 $'\nempty          -            -     -     -     -      -  not graded\n' \
        'class/empty: not graded: the folder has no files' grade_pupils
    expect 2 '{"submission":"empty","score":null,"language":null,"status":"not-graded","message":"the' \
        ... grade_pupils --report json
}

test_a_right_class_is_status_0_and_a_wrong_answer_1() {
    quick_python
    hand_in 'Ana Ilić_12_assignsubmission_file/a.PY' "$SH_RIGHT"
    hand_in flat.py "$SH_RIGHT"
    expect_rows 0 '"Ana Ilić_12_assignsubmission_file",100,Python,graded,""' '"flat.py",100,Python,graded,""'
    hand_in flat.py 'echo nemoguce'
    expect_rows 1 '"Ana' '"flat.py",0,Python,graded,"test 1 ('
}

slow_test_c_is_built_with_its_helpers() {
    hand_in header/main.c '#include "util.h"' 'int main(void) { answer(); }'
    hand_in header/util.h "$C_HELPER"
    hand_in included/main.c '#include "util.c"' "$C_CALLER"
    hand_in included/util.c "$C_HELPER"
    hand_in mixed/src/main.cpp '#include "lib/util.hpp"' 'int main() { answer(); }'
    hand_in mixed/include/lib/util.hpp 'extern "C" void answer();'
    hand_in mixed/src/impl/util.c "$C_HELPER"
    hand_in windows/-MAIN.C '#include "Util.h"' '#include "Lib\types.h"' 'int main(void) { answer(); }'
    hand_in windows/UTIL.H '#include "lib/types.h"' 'void answer(void);'
    hand_in windows/lib/types.h '#pragma once' 'struct cell { int row; };' 'int moves;'
    hand_in 'windows/util - Copy.c' 'void answer(void) {}'
    hand_in windows/util.c '#include "util.h"' "$C_HELPER"
    sed 's/$/\r/' class/windows/UTIL.H | iconv -t UTF-16 >wide && mv wide class/windows/UTIL.H
    expect_rows 0 '"header",100,C,graded,""' '"included",100,C,graded,""' '"mixed",100,C++,graded,""' \
        '"windows",100,C,graded,""'
}

slow_test_the_best_program_counts_and_each_gets_its_own_helpers() {
    hand_in ana/v1/main.c "$C_CALLER"
    hand_in ana/v1/util.c 'void answer(void) {}'
    hand_in ana/v2/main.c "$C_CALLER"
    hand_in ana/v2/utilities.c "$C_HELPER"
    hand_in ana/x.c 'int main(void) {'
    expect_rows 0 '"ana",100,C,graded,"the best is v2/main.c; also tried: v1/main.c (0), x.c (CE)"'
}

test_an_include_writes_nothing_outside_the_scratch_folder() {
    hand_in ana/main.c '#include "../left/Util.h"' 'int main(void) {}'
    hand_in ana/util.h
    hand_in bo/src/main.c '#include "../../left/Util.h"' 'int main(void) {}'
    hand_in bo/util.h
    expect_rows 1 '"ana",0,C,compile-error,"main.c:1:10: fatal error: ../left/Util.h' \
        '"bo",0,C,compile-error,"src/main.c:1:10: fatal error: ../../left/Util.h'
}

test_an_include_from_a_folder_above_may_use_another_case() {
    hand_in ana/src/main.c '#include "../Inc/Util.h"' 'int main(void) { answer(); }'
    hand_in ana/inc/util.h "$C_HELPER"
    expect_rows 0 '"ana",100,C,graded,""'
}

test_a_broken_helper_is_blamed() {
    hand_in ana/main.c "$C_CALLER"
    hand_in ana/util.c 'void answer(void) { missing++; }'
    expect 1 $'also tried: util.c (CE)\n  util.c: In function' '' grade_pupils
}

slow_test_python_is_run_with_its_modules() {
    hand_in beside/main.py 'import helper' 'helper.answer()'
    hand_in beside/helper.PY "def answer(): $PY_ANSWER"
    hand_in package/v1.0/game/main.py 'from .rules import answer' 'answer()'
    hand_in package/v1.0/game/rules.py "def answer(): $PY_ANSWER"
    hand_in package/v1.0/game/__init__.py
    hand_in top/project/src/main.py 'from src.helper import answer' 'answer()'
    hand_in top/project/src/helper.py "def answer(): $PY_ANSWER"
    hand_in wrong/main.py 'print("nemoguce")'
    hand_in wrong/a.py 'def unused(): pass'
    expect_rows 1 '"beside",100,Python,graded,""' '"package",100,Python,graded,""' \
        '"top",100,Python,graded,""' '"wrong",0,Python,graded,"test 1 ('
}

slow_test_a_byte_that_is_not_utf_8_is_harmless() {
    hand_in a.c $'// re\x9Aenje' "$C_RIGHT"
    hand_in b.py '# -*- coding: utf-8 -*-' $'re\x9A, re\x9E = 1, 2 # re\x9Aenje' \
        $'assert re\x9A != re\x9E and len("\xE8") == 1' "$PY_ANSWER"
    hand_in c.py '# coding: cp1250' $'assert "\x9A" == "\\u0161"' "$PY_ANSWER"
    expect 0 '100  AC' '' xocert grade --submissions class --max-n 5
}

test_the_judges_symbols_are_defined() {
    hand_in a.c '#if !defined ONLINE_JUDGE || !defined EVAL' '#error' '#endif' "$C_RIGHT"
    expect_rows 0 '"a.c",100,C,graded,""'
}

test_tools_folders_are_passed_over() {
    quick_python
    hand_in ana/main.py "$SH_RIGHT"
    for folder in .venv/lib venv/bin env/Lib/site-packages node_modules cmake-build-debug build/CMakeFiles \
        __MACOSX .idea; do
        hand_in "ana/$folder/other.py" 'echo 1'
    done
    hand_in ana/._main.py 'echo 1'
    expect_rows 0 '"ana",100,Python,graded,""'
}

test_names_stay_distinct_and_stay_text() {
    (cd class && mkdir -- -ana '=1+1' '\xe6ari' $'a\nb' 'a\u000ab' $'\xA6ari' $'\xE6ari')
    expect_rows 2 $'"\'-ana"' $'"\'=1+1"' '"\x5cxe6ari"' '"a\u000ab"' '"a\x5cu000ab"' '"\xa6ari"' '"\xe6ari"'
    expect 2 $'\n\\xa6ari   ' 'class/\xa6ari: not graded' grade_pupils
    expect 2 '{"submission":"\\xa6ari",' ... grade_pupils --report json
    hand_in $'\xE6ari/a.c' 'int main(void) {'
    expect 1 '"\xe6ari/a.c",0,C' '' xocert grade --submissions class --report csv
}

test_what_cannot_be_read_leaves_no_score_unless_the_rest_is_right() {
    quick_python
    for pupil in closed dangling linked pipe right unreadable; do
        hand_in $pupil/main.py 'echo nemoguce'
    done
    hand_in right/main.py "$SH_RIGHT"
    hand_in right/rad.zip
    touch class/{right,unreadable}/b.py
    mkfifo class/{fifo.c,pipe/b.py,right/pipe}
    ln -s absent class/broken
    ln -s absent class/dangling/b.py
    ln -s ../right class/linked/other
    ln -s . class/right/loop
    chmod 0 class/closed class/{right,unreadable}/b.py
    # shellcheck disable=SC2317 # expect_rows calls it
    grade_pupils() { unprivileged xocert grade --submissions class --per-folder --max-n 5 "$@"; }
    expect_rows 2 '"broken",,,not-graded,"cannot read: No such file' \
        '"closed",,,not-graded,"cannot read: Permission denied' \
        '"dangling",,Python,not-graded,"b.py: cannot open: No such file' \
        '"fifo.c",,,not-graded,"cannot read: not a regular file' \
        '"linked",,Python,not-graded,"other: a link that leads out' \
        '"pipe",,Python,not-graded,"b.py: cannot read: not a regular file' \
        '"right",100,Python,graded,"left out: b.py: cannot open: Permission denied; not unpacked: rad.zip"' \
        '"unreadable",,Python,not-graded,"b.py: cannot open: Permission denied'
    chmod 700 class/closed
}

test_an_archive_casts_doubt_on_a_0() {
    quick_python
    hand_in ana/main.py 'echo Hi, PyCharm'
    hand_in ana/rad.zip
    expect_rows 2 '"ana",,Python,not-graded,"nothing beside the archive rad.zip scores: unpack it'
}

test_a_program_that_was_passed_over_casts_doubt_on_a_0() {
    quick_python
    for pupil in notepad other sharp venv; do hand_in $pupil/main.py 'echo Hi, PyCharm'; done
    hand_in notepad/a.c.txt "$C_RIGHT"
    touch class/other/{notes.txt,._a.cs} class/sharp/Program.CS
    hand_in other/venv/bin/activate_this.py
    hand_in right/main.py "$SH_RIGHT"
    hand_in right/a.js
    hand_in venv/.venv/zadatak.py "$SH_RIGHT"
    local doubt='Python,not-graded,"nothing scores, but'
    expect_rows 2 "\"notepad\",,$doubt a.c.txt was not tried" '"other",0,Python,graded,"test 1' \
        '"right",100,Python,graded,"not tried: a.js"' "\"sharp\",,$doubt Program.CS was not tried" \
        "\"venv\",,$doubt .venv was not tried"
}

test_too_much_to_read_leaves_no_score() {
    hand_in long/main.c '#include "table.h"' 'int main(void) {}'
    head -c 1048577 /dev/zero >class/long/table.h
    mkdir class/many && touch class/many/{100..300}.h
    expect_rows 2 '"long",,C,not-graded,"table.h: longer than 1 MiB"' \
        '"many",,,not-graded,"300.h: not read, since there are more than 200 source files"'
}

test_a_program_that_could_not_be_tried_may_have_been_the_best() {
    quick_python
    stand_in fpc 'echo "no unit system"; exit 1'
    hand_in ana/a.pas
    hand_in ana/b.py 'echo nemoguce'
    expect_rows 2 '"ana",,Pascal,not-graded,"a.pas: fpc fails on a sound program too: no unit system"'
}

test_a_language_that_cannot_run_gives_no_score() {
    stand_in javac 'exit 0'
    stand_in java 'echo "Error: class file version 61.0" >&2; exit 1'
    hand_in ana/Main.java 'class Main { public static void main(String[] a) {} }'
    expect_rows 2 '"ana",,Java,not-graded,"even an empty Java program gets RE: exit status 1: Error: class'
}

test_a_program_that_always_crashes_scores_0() {
    hand_in a.c 'int main(void) { return 3; }'
    expect_rows 1 '"a.c",0,C,graded,"test 1 ('
}

test_files_that_moodle_exported_apart_get_no_false_0() {
    hand_in Ana_1_assignsubmission_file_main.c '#include "util.h"'
    hand_in Ana_1_assignsubmission_file_util.h
    hand_in Bo_2_assignsubmission_file_main.c '#include "util.h"'
    expect_rows 2 "\"Ana_1_assignsubmission_file_main.c\",,C,not-graded,\"this pupil's other files" \
        '"Ana_1_assignsubmission_file_util.h",,,not-graded' '"Bo_2_assignsubmission_file_main.c",0,C,compile-error'
}

test_a_folder_around_moodles_export_is_no_pupil() {
    quick_python
    hand_in Ana_1_assignsubmission_file/Ana_1_assignsubmission_file_a.py "$SH_RIGHT"
    hand_in export/Bo_2_assignsubmission_file/a.py "$SH_RIGHT"
    hand_in export/Cy_3_assignsubmission_file/a.py 'echo nemoguce'
    expect_rows 2 '"Ana_1_assignsubmission_file",100,' \
        "\"export\",,,not-graded,\"this folder holds Moodle's export: give it to --submissions"
}

test_our_own_output_is_no_pupil_and_keep_has_a_folder_for_each_program() {
    quick_python
    hand_in ana/src/main.py 'echo nemoguce'
    hand_in ana/src/helper.py 'true'
    hand_in flat.py 'echo nemoguce'
    mkdir class/kept
    expect 1 '' '' into class/marks.csv grade_pupils --report csv --keep class/kept
    expect 0 $'submission\n"ana"\n"flat.py"\n' '' cut -d, -f1 class/marks.csv
    expect_files class/kept/ana/src main.py
    expect 0 $'nemoguce\nnemoguce\n' '' cat class/kept/{ana/src/main.py,flat.py}/test-001.out
}

test_an_interruption_leaves_no_folder() {
    stand_in nm 'kill -INT "$GRADER"; sleep 300'
    hand_in ana/main.c "$C_CALLER"
    expect 130 ... ... sh -c 'export GRADER=$$; exec xocert grade --submissions class --per-folder'
    expect_files tmp
}

test_no_pupil_is_an_error() {
    : >class/.DS_Store
    expect 2 '' "class: no pupil's folder or file was found" grade_pupils
    expect 2 '' '--per-folder needs --submissions' xocert grade --per-folder -- true
}
