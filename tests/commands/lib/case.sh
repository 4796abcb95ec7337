# shellcheck shell=bash
# Runs one case for ../run, and holds what every case may use.
#
#     test_a_generated_game_verifies() {
#         xocert generate 5 4 16 | expect 0 'O wins on move 16' '' xocert verify
#     }
#
# A case starts in an empty folder, after its file's `setup` function if there is one. It has the
# built programs on PATH. $SOURCE, $FIXTURES and $BUILD are the project, its fixtures and its build.
#
# It fails if an `expect` fails, if it has none, or if a command outside `expect` fails (as under
# `set -e`) or prints anything. So errors from the first commands of a pipeline fail it too.
#
# A case that takes half a second or more is named slow_test_..., and its file is listed in
# ../../CMakeLists.txt, which leaves the case to the exhaustive and sanitize presets. Of a slow
# matrix, keep one row as a quick case.

# usage: expect STATUS OUTPUT ERRORS COMMAND...
# The command must end with that status, and each stream must hold its text. '' means that the
# stream is empty, and ... that anything will do. The streams are left in $OUT and $ERR.
expect() {
    (($# >= 4)) || fail 'usage: expect STATUS OUTPUT ERRORS COMMAND...'
    # The command sees these names, so they are ones that a case won't use.
    local _streams=$_notes/$BASHPID _status=0
    echo >>"$_notes/asserted"
    ("${@:4}") >"$_streams.out" 2>"$_streams.err" || _status=$?
    IFS= read -rd '' OUT <"$_streams.out" || true
    IFS= read -rd '' ERR <"$_streams.err" || true
    [[ $_status == "$1" ]] && _holds "$_streams.out" "$OUT" "$2" &&
        _holds "$_streams.err" "$ERR" "$3" && return
    fail "command:  ${*:4}" \
        "expected: status $1, output ${2@Q}, errors ${3@Q}" \
        "got:      status $_status, output:" "${OUT:0:2000}" "errors:" "${ERR:0:2000}"
}

_holds() {
    case $3 in
    ...) true ;;
    '') [[ ! -s $1 ]] ;;
    *) [[ $2 == *"$3"* ]] ;;
    esac
}

# usage: fail LINE...
# Fails the case, even from a subshell. A loop or a table can set $ABOUT to name its row.
fail() {
    local frame
    {
        # Outermost first, from the case down to the caller.
        for ((frame = ${#BASH_SOURCE[@]} - 1; frame > 0; frame--)); do
            [[ ${BASH_SOURCE[frame]} == "${BASH_SOURCE[0]}" ]] ||
                echo "${BASH_SOURCE[frame]#"$SOURCE/"}:${BASH_LINENO[frame - 1]}:" \
                    "$(sed -n "${BASH_LINENO[frame - 1]}s/^ *//p" "${BASH_SOURCE[frame]}")"
        done
        printf '%s\n' ${ABOUT:+"about:    $ABOUT"} "$@"
    } | cat -v >>"$_notes/failures"
    exit 1
}

# A redirection after `expect` would apply to `expect` itself, so these go before the command.
into() { "${@:2}" >"$1"; }
with_file_limit() { (ulimit -f "$1" && "${@:2}"); } # in KiB

# Fails unless the folder holds just these names, hidden ones included.
expect_files() {
    local listing
    listing=$(ls -A "$1")
    expect 0 '' '' test "${listing//$'\n'/ }" = "${*:2}"
}

cmake_setting() { sed -n "s/^$1:[A-Z]*=//p" "$BUILD/CMakeCache.txt"; }

_notes=$3
set -Eeu
shopt -s lastpipe inherit_errexit
trap '[[ -s $_notes/failures ]] || fail "failed outside expect: $BASH_COMMAND"' ERR
cd "$_notes/work"
# shellcheck source=/dev/null
. "$1"
if declare -F setup >/dev/null; then
    setup
    : >"$_notes/asserted" # an assertion in setup is not the case's own
fi
"$2"
