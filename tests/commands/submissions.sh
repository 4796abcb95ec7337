# shellcheck shell=bash
# grade --submissions, and --source. Java and Pascal have stand-ins for their compilers.
# shellcheck disable=SC2016 # the stand-ins' shell expands these

# shellcheck source=tests/commands/lib/class.sh
. "$SOURCE/tests/commands/lib/class.sh"

RIGHT=$SOURCE/src/contest/forgotten-game/solutions/weave.c

# Its Pascal is shell, and "begin end." is the sound program.
stand_in_for_fpc() {
    stand_in fpc 'grep -q "^begin end.$" solution.pas && exit; . ./solution.pas'
}

grade() { xocert grade --submissions class "$@"; }
grade_small() { grade --max-n 5 "$@"; } # on half as many tests

test_a_class_gets_one_table() {
    cp "$RIGHT" 'class/-Đorđe Ilić.C'
    sed 's|(n + 1) / 2 \* n|n * n / 2|' "$RIGHT" >class/half.c
    echo 'int main() { return missing; }' >class/broken.cpp
    echo 'print(' >class/open.py
    : >class/notes.docx
    expect 1 'submission     language     1     2     3     4  score  verdict
-Đorđe Ilić.C  C           20    25    25    30    100  AC
broken.cpp     C++          0     0     0     0      0  CE
half.c         C           20     0    25    30     75  WA
open.py        Python       0     0     0     0      0  CE
' 'class/notes.docx: passed over: its ending' grade
    local table=$OUT
    for ABOUT in 'solution.cpp:1:21: error:' $'half.c:\n  test 18 (3 2 7): WA: ' SyntaxError; do
        expect 0 "$ABOUT" '' echo "$table"
    done
    expect_files tmp
    expect_files . bin class tmp
}

test_the_summary_counts_what_was_passed_over() {
    hand_in ana/a.c 'int main(void) {'
    touch class/{rad.zip,project1.lpr}
    expect 1 '"ana/a.c",0' '1 submission; 2 files passed over, so a pupil may have no row: with --per-folder' \
        grade --report csv
}

test_a_source_from_windows_is_as_good() {
    mkdir class/ana
    { printf '\xEF\xBB\xBF' && sed 's/$/\r/' "$RIGHT"; } | iconv -f UTF-8 -t UTF-16LE >class/ana/game.c
    expect 0 '{"submission":"ana/game.c","score":100,"language":"C","status":"graded",' '' grade_small --report json
}

test_python_is_run_by_its_interpreter() {
    stand_in python3 '[ "$1" = -m ] || exec sh "$1"'
    echo 'exec xocert generate --format text' >class/a.PY
    expect 0 '"score":100,"language":"Python"' '' grade_small --report json
}

test_csv_keeps_names_and_messages_as_text() {
    stand_in_for_fpc
    echo 'echo "=say \"no\""; exit 1' >'class/=1+1,".pas'
    expect 1 "submission,score,language,status,subtask_1,subtask_2,subtask_3,subtask_4,message
\"'=1+1,\"\".pas\",0,Pascal,compile-error,0,0,0,0,\"'=say \"\"no\"\"" '' grade --report csv
}

test_a_missing_compiler_is_our_error_and_stops_nothing() {
    ln -s "$(command -v xocert)" bin/
    stand_in python3 'exit 0'
    touch class/{a.java,b.py}
    expect 2 '{"submission":"a.java","score":null,"language":"Java","status":"not-graded",' \
        "class/a.java: not graded: cannot run 'javac': No such file" \
        env PATH="$PWD/bin" xocert grade --submissions class --max-n 5 --report json
    expect 0 '{"submission":"b.py","score":0,"language":"Python","status":"graded"' '' echo "$OUT"
}

test_a_broken_compiler_or_sandbox_is_our_error() {
    stand_in fpc 'echo "Fatal: no unit system"; exit 1'
    stand_in box 'echo "box: not allowed" >&2; exit 1'
    : >class/a.pas
    expect 2 '-  not graded' 'fpc fails on a sound program too: Fatal: no unit system' grade
    expect 2 '-  not graded' 'fails on a sound program too: box: not allowed' grade -- box
}

test_compiling_has_limits() {
    stand_in_for_fpc
    echo 'exec sleep 300' >class/a.pas
    head -c 1048577 /dev/zero >class/b.pas
    expect 1 $'a.pas:\n  compiling took more than 1 s\n\nb.pas:\n  the source is longer than 1 MiB' '' \
        grade --compile-limit 1
}

test_java_compiles_under_any_name() {
    stand_in javac 'cp a/b/Igra.java "$LOG.java"'
    stand_in java 'echo "$@" >"$LOG"'
    printf '%s\n' 'package a.b; // public class No { void main' \
        'class Helper { String s = "\" } void main"; char c = '"'}'"'; }' \
        '/* } */ public final class Igra {' '  public static void main(String[] a) {}' '} public enum E {}' >'class/moj rad.java'
    expect 1 PE '' grade_small
    expect 0 $'-Xmx448m -Xss512m --class-path=. a.b.Igra\n' '' cat log
    expect 0 $'/* } */ public final class Igra {\n  public static void main(String[] a) {}\n}        enum' \
        '' cat log.java
}

test_java_runs_the_public_class_of_those_with_a_main() {
    stand_in javac 'exit 0'
    stand_in java 'echo "$@" >"$LOG"'
    printf '%s { public static void main(String[] a) {} }\n' 'class Tabla' 'public class Igra' \
        'class Proba' >class/a.java
    expect 1 PE '' grade_small
    expect 0 $' Igra\n' '' cat log
}

test_a_sandbox_goes_in_front_of_the_compiler_and_each_run() {
    stand_in_for_fpc
    stand_in box '[ "$1" = "$PWD" ] && shift && echo "$1" >>"$LOG" && exec "$@"'
    echo 'echo "[ ! -e left ] && : >left && exec xocert generate --format text" >solution; chmod +x solution' >class/a.pp
    expect 0 '100  AC' '' grade_small -- bin/box {}
    expect 0 $'fpc\n./solution\n' '' uniq log
}

test_keep_has_a_folder_for_each_submission() {
    sed 's|(n + 1) / 2 \* n|n * n / 2|' "$RIGHT" >class/half.c
    expect 1 '75  WA' '' grade --keep kept
    expect 0 $'3 2 7\n' '' cat kept/half.c/test-018.in
}

test_an_interruption_leaves_no_folder() {
    stand_in fpc 'kill -INT "$GRADER"; sleep 300'
    : >class/a.pas
    expect 130 ... ... sh -c 'export GRADER=$$; exec xocert grade --submissions class'
    expect_files tmp
}

test_nothing_to_grade_is_an_error() {
    : >class/._a.c
    expect 2 '' 'class: no C, C++, Python, Java or Pascal file was found' grade
    expect 2 '' 'needs a folder, and absent: No such file' xocert grade --submissions absent
    expect 2 '' '--report csv needs --submissions' xocert grade --report csv -- true
}

test_a_file_that_cannot_be_read_has_no_score() {
    ln -s absent class/a.c
    expect 2 '"a.c",,C,not-graded,,,,,' 'class/a.c: not graded: cannot open' grade --report csv
}

test_a_single_source_is_compiled_and_graded() {
    expect 0 $'\nscore: 100/100\n' '' xocert grade --source "$RIGHT" --max-n 5
    sed 's|(n + 1) / 2 \* n|n * n / 2|' "$RIGHT" >half.c
    expect 1 '"input":"3 2 6\n"' '' xocert stress --source half.c --inputs 100 --report json
    expect_files tmp
}

test_a_single_source_may_have_a_sandbox() {
    stand_in box 'echo "$1" >>"$LOG" && exec "$@"'
    expect 0 ... '' xocert stress --source "$RIGHT" --inputs 2 -- box
    expect 0 $'gcc\n./solution\n' '' uniq log
}

test_a_single_source_that_does_not_compile() {
    echo 'int main(void) { return missing; }' >a.c
    expect 1 $'\nscore: 0/100, since it doesn\'t compile\n' '' xocert grade --source a.c --compile-limit 20
    expect 0 'solution.c:1:25: error' '' echo "$OUT"
    expect 1 '{"problem":"forgotten-game","score":0,"status":"compile-error","message":"solution.c' '' \
        xocert grade --source a.c --report json
    expect 2 '' 'solution.c:1:25: error' xocert stress --source a.c
    expect_files tmp
}

test_a_single_source_that_cannot_be_tried() {
    for command in grade stress; do
        expect 2 '' 'absent.c: cannot open: No such file' xocert $command --source absent.c
        expect 2 '' 'a.c.txt: its ending is not that of C' xocert $command --source a.c.txt
    done
    expect 2 '' 'give --source or --submissions, not both' grade --source a.c
}
