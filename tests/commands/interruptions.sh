# shellcheck shell=bash
# An interrupted command ends by its signal, and leaves nothing behind.

SIGNALS=(INT TERM HUP QUIT PIPE)

setup() { ulimit -c 0; }

# Bash would report the signal on standard error.
quietly() { { "$@" && true; } 2>/dev/null || return; }

# usage: interrupt_package SIGNAL FOLDER [ENV-OPTION]
interrupt_package() {
    INTERRUPT_WITH=$(kill -l "$1") INTERRUPT_AT=$2 quietly env "${3:---default-signal}" \
        "$BUILD/tests/xocert_failing" package --for kattis new/p
}

# Opening the pipe for both ends keeps `generate` waiting for its first line.
interrupt_generate() {
    env --default-signal xocert generate -o out/a <>questions &
    until compgen -G 'out/.xocert-*' >/dev/null; do
        kill -0 $! || return
        sleep 0.01
    done
    kill -s "$1" $!
    wait $!
}

test_an_interrupted_package_leaves_nothing() {
    for signal in "${SIGNALS[@]}"; do
        for folder in new new/p/data/secret; do
            expect $((128 + $(kill -l "$signal"))) '' '' interrupt_package "$signal" $folder
            expect_files .
        done
    done
}

test_an_interrupted_package_keeps_the_folder_that_was_there() {
    mkdir -p new/p
    expect 143 '' '' interrupt_package TERM new/p/data/secret
    expect_files new p
    expect_files new/p
}

test_an_ignored_signal_stays_ignored() {
    expect 0 Wrote '' interrupt_package HUP new/p/data/secret --ignore-signal=HUP
    expect 0 '' '' test -s new/p/problem.yaml
}

test_an_interrupted_output_keeps_the_old_file() {
    mkdir out
    mkfifo questions
    echo old >out/a
    for signal in "${SIGNALS[@]}"; do
        expect $((128 + $(kill -l "$signal"))) '' '' quietly interrupt_generate "$signal"
        expect_files out a
        echo old | expect 0 '' '' cmp - out/a
    done
}
