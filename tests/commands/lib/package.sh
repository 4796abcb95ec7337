# shellcheck shell=bash

# usage: link_package LINK PROBLEM TARGET
# Links to the package that the default options give. Several files need the same large one, so it
# is kept in the build folder until xocert is built again, and no case may change it.
link_package() {
    local kept=$BUILD/tests/packages/$2-$3
    mkdir -p "${kept%/*}"
    {
        flock 9
        if [[ ! $kept.made -nt $BUILD/xocert ]]; then
            rm -rf "$kept"
            expect 0 'Next: ' '' xocert package --problem "$2" --for "$3" "$kept"
            touch "$kept.made"
        fi
    } 9>"$kept.lock"
    ln -s "$kept" "$1"
}
