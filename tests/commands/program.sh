# shellcheck shell=bash
# What belongs to no one command.

test_version_is_the_projects() {
    expect 0 "xocert $(cmake_setting CMAKE_PROJECT_VERSION)"$'\n' '' xocert --version
}

test_no_command_prints_the_usage() { expect 2 '' 'usage: xocert COMMAND' xocert; }

test_an_unknown_command_is_shown_escaped() {
    expect 2 '' "unknown command 'a\\u001bb'" xocert $'a\033b'
}

test_the_commands_are_grouped_by_use() {
    xocert --help | expect 0 3 '' grep -cE '^[A-Z][a-z]+ .*:$'
    expect 0 $'solutions:\n  package ' '' xocert --help
}

test_each_command_has_an_example_and_a_manual_section() {
    xocert --help | expect 0 $'generate\nshow\n' '' sed -n 's/^  \([a-z-]*\)  .*/\1/p'
    for command in $OUT; do
        expect 0 $'\nExample' '' xocert "$command" --help
        expect 0 '' '' grep -q "^.SS $command" "$SOURCE/docs/man/xocert.1"
    done
}
