# Sourced by the other scripts, from the project's top folder.
# shellcheck shell=bash

BUILD_PACKAGES=(gcc libc6-dev make cmake libcjson-dev zlib1g-dev)
# shellcheck disable=SC2034
TEST_PACKAGES=("${BUILD_PACKAGES[@]}" g++ check pkg-config git python3 python3-yaml nodejs)

# Installs whichever of these Debian packages are missing, and says so.
need_packages() {
    if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
        echo "This is not Debian or Ubuntu: assuming that you have the likes of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "Packages are missing. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing missing packages with apt-get: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2 ||
        echo "apt-get update failed: going on with the package lists that are here" >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

cores() {
    getconf _NPROCESSORS_ONLN
}

# Runs a command, and shows its output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        echo "$output" >&2
        return 1
    }
}

# Builds the two programs, optimised, in build/.
build_programs() {
    echo "Building in build/" >&2
    [[ -f build/Makefile || -f build/build.ninja ]] ||
        quietly cmake --preset release -DBUILD_TESTING=OFF
    quietly cmake --build build -j "$(cores)" --target xocert_program xocert_verify_program xocert xocert_shared
}

# Prints the comment that opens the calling script, if the first argument asks for help.
offer_help() {
    [[ ${1-} == --help || ${1-} == -h ]] || return 0
    sed -n '2,/^[^#]/s/^# \{0,1\}//p' "scripts/${0##*/}"
    exit 0
}
