# shellcheck shell=bash
# grade --per-folder with the real javac and fpc. ctest lists this file as disabled without them.
# shellcheck disable=SC2016 # the dollars are Pascal's

# shellcheck source=tests/commands/lib/class.sh
. "$SOURCE/tests/commands/lib/class.sh"

JAVA_ANSWER='public static void answer() throws Exception {
    new ProcessBuilder("xocert", "generate", "--format", "text").inheritIO().start().waitFor(); }'
JAVA_MAIN='public static void main(String[] a) throws Exception'
PASCAL_UNIT="interface procedure Answer; implementation uses Unix;
    procedure Answer; begin fpSystem('xocert generate --format text') end; end."

test_java_is_built_with_its_classes_and_packages() {
    hand_in $'-\xE6/src/moj rad.JAVA' 'package zad;' 'import lib.*;' \
        $'public class Resenje { static char re\x9Aenje = \'\x9A\'; // re\x9Aenje' \
        'static void f() throws Exception { Helper.go(); }' \
        "$JAVA_MAIN"' { if (System.getProperty("ONLINE_JUDGE") != null) zad.Resenje.f(); } }'
    hand_in $'-\xE6/src/a.java' 'package zad; class Resenje {} class Helper {}'
    hand_in $'-\xE6/src/Helper.java' 'package zad; class Helper {' \
        'static void go() throws Exception { lib.Second.answer(); } }'
    hand_in $'-\xE6/src/lib/Two.java' "package lib; public class First {} public class Second { $JAVA_ANSWER }"
    hand_in $'-\xE6/src/module-info.java' 'module rad {}'
    hand_in $'-\xE6/test/Test.java' 'import org.junit.Test; class Test {}'
    hand_in $'-\xE6/old/Main.java' "class Main { $JAVA_MAIN { missing(); } }"
    hand_in no-main/Helper.java 'class Helper {}'
    expect_rows 2 $'"\'-\\xe6",100,Java,graded,"the best is src/moj rad.JAVA; also tried: old/Main.java (CE)"' \
        '"no-main",,,not-graded,"no program: there is no main'
}

test_pascal_is_built_with_its_units() {
    hand_in 'lazarus/project1.lpr' 'uses UNIT1; var n: integer; {$R *.res} {$r *.RES}' \
        'begin if sizeof(n) = 4 then Answer end.'
    hand_in 'lazarus/units/Unit1.pas' "unit Unit1; $PASCAL_UNIT"
    hand_in 'lazarus/backup/project1.lpr' 'begin end.'
    hand_in 'only-a-unit/pomoc.pas' "unit Pomoc; $PASCAL_UNIT"
    hand_in "turbo/Ana's \$rad.PAS" 'uses Pomoc; {$I inc/Body.inc}'
    hand_in 'turbo/INC/BODY.INC' 'begin {$IFDEF ONLINE_JUDGE} {$IFDEF EVAL} Answer {$ENDIF} {$ENDIF} end.'
    hand_in 'turbo/POMOC.PAS' "unit Pomoc; $PASCAL_UNIT"
    hand_in 'turbo/solution/old.pas' 'begin missing end.'
    expect_rows 2 '"lazarus",100,Pascal,graded,""' '"only-a-unit",,,not-graded,"no program: there is no main' \
        "\"turbo\",100,Pascal,graded,\"the best is Ana's \$rad.PAS; also tried: solution/old.pas (CE)\""
}
