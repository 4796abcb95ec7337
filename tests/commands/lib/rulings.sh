# shellcheck shell=bash
# Contestants' answers with their right rulings, for any checker of ours.

# usage: expect_rulings PROBLEM PROTOCOL CHECKER...
# Calls the checker as that protocol's judge would, on each row of the problem's table.
# For a packaged checker, $FEEDBACK is the package's --feedback.
expect_rulings() {
    local protocol=$2 checker=("${@:3}")
    "rulings_of_${1//-/_}"
}

# Written from the judges' own rules, and not from protocol.c. Each puts the message on stderr.
# `expect` calls them in a subshell, where exec saves a process for each row.
call_as_testlib() { exec "$@" in out ans; }
call_as_cms() { exec "$@" in ans out; }
call_as_dmoj() { exec "$@" in out ans >&2 2>/dev/null; }
call_as_petlja() { exec "$@" out ans in; }
call_as_kattis() {
    "$@" in ans . case_sensitive <out
    local status=$?
    ((status == 3)) || cat judgemessage.txt >&2
    return "$status"
}

bare_message() {
    case $protocol:$1 in
    cms:AC) echo translate:success ;;
    cms:*) echo translate:wrong ;;
    *:AC) echo correct ;;
    *) echo not correct ;;
    esac
}

# usage: row WHY INPUT OUTPUT JURY VERDICT MESSAGE
# The three files' texts take the escapes of printf's %b.
row() {
    local ABOUT="$1, under $protocol" status out='' prefix='' end=$'\n'
    [[ $protocol != dmoj ]] || end=''
    case $protocol:$5 in
    testlib:AC) status=0 prefix='ok ' ;;
    testlib:WA) status=1 prefix='wrong answer ' ;;
    testlib:PE) status=2 prefix='wrong output format ' ;;
    testlib:FAIL) status=3 prefix='FAIL ' ;;
    kattis:AC) status=42 ;;
    kattis:WA | kattis:PE) status=43 ;;
    cms:AC) status=0 out=$'1.0\n' ;;
    cms:WA | cms:PE) status=0 out=$'0.0\n' ;;
    dmoj:AC | petlja:AC) status=0 ;;
    dmoj:WA | dmoj:PE) status=1 ;;
    petlja:WA | petlja:PE | petlja:FAIL) status=255 ;;
    *:FAIL) status=3 ;;
    *) fail "$ABOUT: no such verdict or protocol: $5" ;;
    esac
    printf %b "$2" >in
    printf %b "$3" >out
    printf %b "$4" >ans
    if [[ ${FEEDBACK-} == verdict && $5 != FAIL && $protocol != kattis ]]; then
        expect "$status" "$out" ... "call_as_$protocol" "${checker[@]}"
        [[ $ERR == "$prefix$(bare_message "$5")$end" ]] || fail "expected only a verdict, got: $ERR"
        return
    fi
    [[ ! -e teammessage.txt ]] || rm teammessage.txt
    expect "$status" "$out" "$6" "call_as_$protocol" "${checker[@]}"
    if [[ ${FEEDBACK-} == full && $5 != FAIL && $protocol == kattis ]]; then
        [[ $(<teammessage.txt)$end == "$ERR" ]] || fail 'expected the reason in teammessage.txt'
    else
        [[ ! -e teammessage.txt ]] || fail 'expected no teammessage.txt'
    fi
    [[ $ERR =~ ^"$prefix"[[:print:]]*"$end"$ ]] ||
        fail "expected one printable line that starts '$prefix', got: $ERR"
}

# usage: expect_unreadable_output_to_fail TESTLIB_CHECKER...
# Root may read any file, so a loop of links stands for one that can't be opened.
expect_unreadable_output_to_fail() {
    echo 2 2 4 >in
    ln -s loop loop
    expect 3 '' "FAIL cannot open the output 'loop': Too many levels" "$@" in loop
    expect 3 '' 'FAIL cannot read the output: Is a directory' "$@" in .
}

rulings_of_forgotten_game() {
    row 'the plain case; the jury file only says that a game exists' '2 2 3\n' 'XX\nO.\n1 2\n' \
        '1\n' AC 'X wins on move 3, (1,1) to (1,2)'
    row 'a byte-order mark' '2 2 3\n' '\xEF\xBB\xBFXX\nO.\n1 2\n' '' \
        AC 'X wins on move 3, (1,1) to (1,2)'
    row 'Windows line ends, in the jury file too' '2 2 3\n' 'XX\r\nO.\r\n1 2\r\n' \
        'XX\r\nO.\r\n1 2\r\n' AC 'X wins on move 3, (1,1) to (1,2)'
    row 'no final newline' '2 2 3\n' 'XX\nO.\n1 2' '' AC 'X wins on move 3, (1,1) to (1,2)'
    row 'stray white space' '2 2 3\n' '\n XX \nO.\t\n\n1  2 \n\n' '' \
        AC 'X wins on move 3, (1,1) to (1,2)'
    row 'a blank line first' '2 2 4\n' '\nnemoguce\n' '0\n' \
        AC 'no game with N = 2 and K = 2 is won on move 4'
    row 'the first sample' '4 3 5\n' 'XXX.\n....\n..O.\n...O\n1 3\n' '' AC '(1,1) to (1,3)'
    row 'the last move may be inside the line' '4 3 5\n' 'XXX.\n....\n..O.\n...O\n1 2\n' '' \
        AC '(1,1) to (1,3)'
    row 'the last move joins two runs into a longer one' '5 3 9\n' \
        'XXXXX\n.....\nOO.OO\n.....\n.....\n1 3\n' '' AC '(1,1) to (1,5)'
    row 'three were already in a row' '5 3 7\n' 'XXXX.\n.....\nOO.O.\n.....\n.....\n1 4\n' '' \
        WA 'X has 3 in a row, (1,1) to (1,3), before the last move'
    row 'a second line that misses the last move' '5 3 11\n' \
        'XXX..\nO.O.O\nXXX..\nO.O..\n.....\n1 1\n' '' WA '(3,1) to (3,3), before'
    row 'the loser has a line' '4 3 6\n' 'XXX.\nOOO.\n....\n....\n2 3\n' '' WA 'X has 3 in a row'
    row "the published solution's answer: X has an anti-diagonal" '5 4 16\n' \
        'OOOO.\n....X\n...X.\nXXXOX\nOXOXO\n1 4\n' '' WA 'X has 4 in a row, (2,5) to (5,2)'
    row "a run doesn't wrap to the next row" '4 3 5\n' '..XX\nX...\n..O.\n...O\n1 4\n' '' \
        WA '(1,4) makes no line of 3'
    row "the last move is on the other player's stone" '2 2 3\n' 'XX\nO.\n2 1\n' '' \
        WA "but (2,1) holds 'O'"
    row 'row 0' '2 2 3\n' 'XX\nO.\n0 2\n' '' WA '(0,2) is off the board'
    row 'a game exists' '2 2 3\n' 'nemoguce\n' '' WA 'can be won on move 3'
    row 'wraps to 1 in 32 bits' '2 2 3\n' 'XX\nO.\n4294967297 2\n' '' \
        PE "line 3: expected the last move's row and column"
    row 'text left over' '2 2 3\n' 'XX\nO.\n1 2\nx' '' \
        PE "line 4: expected nothing more, found 'x'"
    row 'trailing NULs: the message names the byte' '2 2 3\n' 'XX\nO.\n1 2\n\x00\x00' '' \
        PE "line 4: expected nothing more, found '\x00\x00'"
    row 'spaces between cells' '2 2 3\n' 'X X\nO .\n1 2\n' '' PE 'write a row with no spaces'
    row 'lower case' '2 2 3\n' 'xx\no.\n1 2\n' '' PE 'line 1: expected row 1'
    row 'the word with its accent: the message shows the expected one' '2 2 4\n' \
        'nemogu\xC4\x87e\n' '' PE "or 'nemoguce', found 'nemogu\xC4\x87e'"
    row 'raw bytes: the message stays printable ASCII' '2 2 3\n' '\x80\xFF%s' '' \
        PE "found '\x80\xFF%s'"
    row 'no output' '2 2 3\n' '' '' PE 'found the end of the text'
    row 'the jury is wrong' '2 2 3\n' 'XX\nO.\n1 2\n' 'nemoguce\n' \
        FAIL "the jury's answer: the answer says impossible"
    row "the jury's board is wrong" '2 2 3\n' 'XX\nO.\n1 2\n' 'XO\nO.\n1 1\n' \
        FAIL "the jury's answer: the board has 1 X and 2 O"
    row "the input is outside the contest's range" '2 3 3\n' 'nemoguce\n' '' \
        FAIL 'the input: 2 3 3 is outside'
    row 'a stone too many' '2 2 3\n' 'XX\nOO\n1 2\n' '' \
        WA '2 X and 2 O, but move 3 leaves 2 and 1'
    row 'a stone too few' '3 2 4\n' 'XO.\n.O.\n...\n2 2\n' '' WA 'move 4 leaves 2 and 2'
    row 'a board where no game exists' '2 2 4\n' 'XX\nOO\n2 2\n' '' \
        WA "so the answer is 'nemoguce'"
    row 'a short row' '4 3 5\n' 'XXX.\n...\n..O.\n...O\n1 3\n' '' PE 'line 2: expected row 2'
    row 'a leading zero' '2 2 3\n' 'XX\nO.\n01 2\n' '' PE "found '01'"
    row 'a plus sign' '2 2 3\n' 'XX\nO.\n+1 2\n' '' PE "found '+1'"
    row "UTF-16 is for people's files only" '2 2 4\n' \
        '\xFF\xFEn\x00e\x00m\x00o\x00g\x00u\x00c\x00e\x00' '' PE 'line 1: expected row 1'
    row "the jury's 0 is false" '2 2 3\n' 'nemoguce\n' '0\n' FAIL "the jury's answer"
    row "the jury's 1 is false" '2 2 4\n' 'nemoguce\n' '1\n' FAIL 'a game exists, but none does'
    row "the jury's file is junk" '2 2 4\n' 'nemoguce\n' 'yes\n' \
        FAIL "the jury's answer, line 1: expected"
}

rulings_of_pseudolosovia() {
    local sample='1\n2 3 1\n3\n0 5 4 3 5 2 3\n1 1 1\n2 0 1 4 0 0 2\n1 -1\n0 3 4 3 2 1 2\n1 1\n'
    sample+='2\nXOOXXO\nXXXOOO\n'
    row 'the sample' "$sample" '-1 ?\n' '-1 ?\n' AC 'every answer is right'
    row 'any white space' "$sample" '\r\n-1\n?' '' AC 'every answer is right'
    row 'a wrong verdict' "$sample" '1 ?\n' '' \
        WA 'test 1, query 1: found 1, expected -1: XOOXXO is match 2, game 2, shifted 1 down'
    row 'a missed lookup' "$sample" '? ?\n' '' WA 'test 1, query 1: found ?, expected -1'
    row 'an invented verdict' "$sample" '-1 0\n' '' WA 'test 1, query 2: found 0, expected ?'
    row 'an answer too few' "$sample" '-1\n' '' PE "expected a verdict or '?' for test 1, query 2"
    row 'an answer too many' "$sample" '-1 ? ?\n' '' PE 'line 1: expected nothing more'
    row 'the shape comes before the truth' "$sample" '1 x\n' '' PE "query 2, found 'x'"
    row 'the jury is wrong' "$sample" '-1 ?\n' '1 ?\n' FAIL "the jury's answer: test 1, query 1"
    row 'the input is cut short' '1\n2 3 1\n' 'x' '' FAIL 'the input, line 3: expected'
}
