# shellcheck shell=bash
# For the cases that grade a class. A right program hands its input to `xocert generate`.

setup() {
    mkdir class bin tmp
    export TMPDIR=$PWD/tmp PATH=$PWD/bin:$PATH LOG=$PWD/log
}

stand_in() { printf '#!/bin/sh\n%s\n' "$2" >"bin/$1" && chmod +x "bin/$1"; }

# usage: hand_in PATH LINE...
hand_in() { mkdir -p -- "class/$(dirname -- "$1")" && printf '%s\n' "${@:2}" >"class/$1"; }

# On half as many tests.
grade_pupils() { xocert grade --submissions class --per-folder --max-n 5 "$@"; }

# usage: expect_rows STATUS ROW...
# Each row of the CSV, but for its subtasks, must start as given, and there may be no other.
expect_rows() {
    local rows row
    expect "$1" submission, ... grade_pupils --report csv
    mapfile -t rows < <(sed -E '1d; /^$/d; s/(graded|compile-error)(,[0-9]*){4},/\1,/' <<<"$OUT")
    ABOUT=$OUT expect 0 '' '' test "${#rows[@]}" = $(($# - 1))
    for row in "${rows[@]}"; do
        shift
        ABOUT=$row expect 0 '' '' test "${row:0:${#1}}" = "$1"
    done
    expect_files tmp
}
