# shellcheck shell=bash
# A search of folders passes over nothing in silence.

# shellcheck source=tests/commands/lib/users.sh
. "$SOURCE/tests/commands/lib/users.sh"

setup() { xocert generate 5 4 16 -o good.json; }

test_a_folder_is_searched_in_byte_order() {
    mkdir -p d/b d/a
    ln -s .. d/a/up
    for name in c.json b/z.JSON b.json a/y.jsonl; do cp good.json d/$name; done
    xocert verify d/ |
        expect 0 $'d/a/y.jsonl\nd/b.json\nd/b/z.JSON\nd/c.json\n4 certificates\n' '' cut -d: -f1
}

test_a_pipe_or_broken_link_in_a_folder_is_an_error() {
    mkdir d
    mkfifo d/a.json
    ln -s gone d/b.json
    cp good.json d
    expect 2 '1 verified; 2 errors' 'd/a.json: cannot read: not a regular file' xocert verify d
}

test_a_dangling_link_gets_a_warning() {
    mkdir d
    cp good.json d
    for target in gone good.json/x link; do
        ln -sfn $target d/link
        ABOUT=$target expect 0 '1 verified' 'warning: d/link: dangling link' xocert verify d
    done
}

# usage: expect_locked_out FOLDER MODE PATH
expect_locked_out() {
    chmod "$2" "$1"
    expect 2 '1 verified; 1 error' "$3: cannot read: Permission denied" unprivileged xocert verify d
    chmod 755 "$1"
}

test_an_unreadable_folder_is_an_error() {
    mkdir -p d/games/more
    cp good.json d
    expect_locked_out d/games 0 d/games
    expect_locked_out d/games 444 d/games/more
}

test_an_unreadable_linked_folder_is_an_error() {
    mkdir -p d private/games
    cp good.json d
    ln -s ../private/games d/link
    expect_locked_out private/games 0 d/link
    expect_locked_out private 0 d/link
}

# Makes folders 1 to N under a folder, each with a certificate and links to them all.
link_each_to_each() {
    for name in $(seq "$2"); do
        mkdir -p "$1/$name"
        cp good.json "$1/$name"
        seq -f ../%g "$2" | xargs ln -s -t "$1/$name"
    done
}

test_folders_are_searched_once_under_their_own_paths() {
    link_each_to_each d 6
    xocert verify d |
        expect 0 "$(printf 'd/%s/good.json\n' {1..6})"$'\n6 certificates\n' '' cut -d: -f1
}

test_folders_outside_are_searched_once() {
    link_each_to_each d 6
    expect 0 $'\n6 certificates: 6 verified' '' xocert verify d/1
    ln -s d/1 link
    expect 0 $'\n6 certificates: 6 verified' '' xocert verify link
}

test_a_sound_link_past_the_systems_limit_is_not_called_dangling() {
    for name in {1..60}; do
        mkdir "$name"
        ln -s ../$((name + 1)) "$name/next"
    done
    expect 2 ... 'next: cannot read: Too many levels of symbolic links' xocert verify 1
}

test_the_summary_counts_the_files_passed_over() {
    mkdir -p d/e
    cp good.json d
    expect 0 $'1 certificate: 1 verified\n' '' xocert verify d
    touch d/a.txt
    expect 0 $'1 certificate: 1 verified; 1 file passed over\n' '' xocert verify d
    mkfifo d/e/pipe
    expect 0 ... '; 2 files passed over' xocert verify d --report json
}

test_from_chooses_the_endings() {
    mkdir d
    cp good.json "$FIXTURES/records/verified/tournament.psq" d
    expect 0 '1 verified; 1 file passed over' '' xocert verify --from psq d
    expect 2 '2 files passed over' $'no file\'s name ends in .sgf\n' xocert verify --from sgf d
}

test_the_attributes_that_macos_keeps_are_passed_over() {
    mkdir mac
    echo '(;B[hh])' >mac/game.sgf
    printf '\0\5\26\7\0\2\0\0Mac OS X' >mac/._game.sgf
    expect 0 '1 verified; 1 file passed over' '' xocert verify mac
    echo '(;B[hh];W[hh])' >mac/._game.sgf
    expect 1 'mac/._game.sgf: rejected' '' xocert verify mac
}

# For the sake of 32-bit builds, which scripts/i386 tests. The large file takes no room.
test_a_file_may_be_over_2_gib_or_dated_after_2038() {
    mkdir d
    cp good.json d
    truncate -s 3G d/film
    touch -d 2040-01-01 d/good.json d
    expect 0 '1 verified; 1 file passed over' '' xocert verify d
    expect 0 '' '' xocert generate 5 4 16 -o d/film
    expect 0 '' '' cmp good.json d/film
}
