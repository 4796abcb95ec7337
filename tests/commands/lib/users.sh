# shellcheck shell=bash

# Runs a command that file permissions bind. Root stays itself, so that it can still reach the
# build, and gives up its capabilities.
unprivileged() {
    if ((EUID == 0)); then
        setpriv --bounding-set=-all --inh-caps=-all "$@"
    else
        "$@"
    fi
}
