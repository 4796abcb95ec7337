# shellcheck shell=bash

# usage: compile PROGRAM SOURCE COMPILER [FLAG]...
# Compiles a packaged file, which includes only the C library, and allows no warning. Programs are
# kept in the build folder by compiler, flags and source text: those rarely change, and compiling
# is the larger part of these tests.
compile() {
    local command=("${@:3}" -Wall -Wextra -Wpedantic -Werror) key kept
    key=$({ "$3" --version && echo "${command[*]}" && cat "$2"; } | sha256sum)
    kept=$BUILD/tests/compiled/${key%% *}
    if [[ ! -x $kept ]]; then
        expect 0 '' '' "${command[@]}" "$2" -o "$1"
        mkdir -p "${kept%/*}"
        # By way of another name, so that a test running beside this one never sees half a file.
        mv "$1" "$kept.$$"
        mv "$kept.$$" "$kept"
    fi
    ln -sf "$kept" "$1"
}
