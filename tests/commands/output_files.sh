# shellcheck shell=bash
# -o writes through whatever it is given, and a file stays the file that it was.

# shellcheck source=tests/commands/lib/users.sh
. "$SOURCE/tests/commands/lib/users.sh"

WRITE=(xocert generate 2 2 4 --format text -o)

holds() { printf '%s\n' "${@:2}" | expect 0 '' '' diff - "$1"; }

# A link of our own stands for /dev/stderr, which a faulty -o would replace when run as root.
test_standard_error_is_appended_to() {
    ln -s /dev/fd/2 stderr
    echo first >log
    "${WRITE[@]}" stderr 2>>log
    holds log first nemoguce
}

test_a_descriptor_is_appended_to_by_any_name() {
    ln -s /dev/fd streams
    echo first >log
    "${WRITE[@]}" /dev/fd/7 7>>log
    "${WRITE[@]}" streams/7 7>>log
    holds log first nemoguce nemoguce
}

test_a_descriptor_keeps_its_place() {
    { echo first >&7 && "${WRITE[@]}" /dev/fd/7 && echo last >&7; } 7>log
    holds log first nemoguce last
}

test_a_descriptor_for_reading_is_not_written() {
    echo old >a
    expect 2 '' 'cannot write /dev/fd/0: Bad file descriptor' "${WRITE[@]}" /dev/fd/0 <a
    expect 2 '' 'cannot write /dev/fd/77: Bad file descriptor' "${WRITE[@]}" /dev/fd/77
    holds a old
}

test_a_file_named_like_a_descriptor_is_a_file() {
    expect 0 '' '' "${WRITE[@]}" 2
    holds 2 nemoguce
}

test_a_pipe_stays_a_pipe() {
    mkfifo pipe
    "${WRITE[@]}" pipe &
    expect 0 nemoguce '' cat pipe
    wait $!
    expect 0 '' '' test -p pipe
}

test_a_dangling_link_is_written_through() {
    mkdir d e
    ln -s second d/first
    ln -s "$PWD/e/third" d/second
    ln -s new e/third
    echo x | expect 2 '' 'N must be' xocert generate -o d/first
    expect_files e third
    expect 0 '' '' "${WRITE[@]}" d/first
    expect 0 '' '' test -L d/first -a -L d/second -a -L e/third
    holds e/new nemoguce
}

test_a_link_that_leads_nowhere_stays() {
    ln -s loop loop
    ln -s no/a astray
    expect 2 '' 'cannot write loop: Too many levels' "${WRITE[@]}" loop
    expect 2 '' 'cannot write astray: No such file' "${WRITE[@]}" astray
    expect 0 '' '' test -L loop -a -L astray
}

test_hard_links_share_the_new_text() {
    echo old >a
    ln a b
    for question in '99 5 9000' '2 2 4'; do # longer, and then shorter
        echo "$question" | expect 0 '' '' xocert generate -o a
        echo "$question" | xocert generate | expect 0 '' '' cmp - b
    done
    expect_files . a b
}

test_a_failure_keeps_a_hard_linked_file() {
    echo old >a
    ln a b
    printf '5 4 16\nx\n' | expect 2 '' 'N must be' xocert generate -o a
    expect 2 '' 'cannot write a: File too large' with_file_limit 1 xocert generate 99 3 999 -o a
    holds a old
}

# Only root can give a file away. Anyone else tries the last of their groups.
test_a_file_keeps_its_owner_and_mode() {
    groups=$(id -G)
    owner=$EUID:${groups##* }
    ((EUID != 0)) || owner=12345:54321
    for privileges in env unprivileged; do
        echo old >a
        chown "$owner" a
        chmod 1606 a
        expect 0 '' '' $privileges "${WRITE[@]}" a
        expect 0 "$owner 1606" '' stat -c '%u:%g %a' a
        holds a nemoguce
        expect_files . a
        rm a
    done
}

test_a_name_that_ends_in_gz_gets_a_gzip_file() {
    for command in 'generate 99 5 9000' 'fixtures 3 3' archive; do
        # shellcheck disable=SC2086
        xocert $command -o plain 2>log && xocert $command -o packed.GZ 2>log
        zcat <packed.GZ | ABOUT=$command expect 0 '' '' cmp - plain
    done
    cp packed.GZ before
    expect 2 '' 'cannot write packed.GZ: File too large' \
        with_file_limit 1 xocert generate 99 5 9000 --seed 1 -o packed.GZ
    expect 0 '' '' cmp packed.GZ before
}

test_a_pictures_format_follows_its_name() {
    xocert generate 5 4 16 -o game.json
    for name in a.htm b.HTML c.html.gz d.svg.gz; do
        xocert show game.json -o $name
    done
    for name in a.htm b.HTML c.html.gz; do
        ABOUT=$name expect 0 '<!DOCTYPE html>' '' zcat -f $name
    done
    expect 0 '<svg' '' zcat d.svg.gz
}

test_a_new_file_follows_the_umask() {
    (umask 027 && "${WRITE[@]}" a)
    expect 0 640 '' stat -c %a a
}

test_a_read_only_file_stays() {
    echo old >a
    chmod 444 a
    expect 2 '' 'cannot write a: Permission denied' unprivileged "${WRITE[@]}" a
    holds a old
}

test_a_file_in_a_read_only_folder_is_written() {
    mkdir d
    echo old >d/a
    chmod 555 d
    expect 0 '' '' unprivileged "${WRITE[@]}" d/a
    chmod 755 d
    holds d/a nemoguce
}
