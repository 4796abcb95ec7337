# shellcheck shell=bash
# An archive gives what its text gives, and a damaged one is an error.

BAD=$FIXTURES/certificates/rejected/early-line/anti-diagonal.json
DAMAGED='cannot read: damaged gzip archive: '

setup() {
    xocert generate 5 4 16 | tee good.json | gzip >good.gz
}

# More than any buffer holds, packed or not.
many_games() { seq -f '99 5 %g' 9000 9004 | xocert generate --seed 1; }

# usage: flip_byte FILE OFFSET
flip_byte() {
    head -c "$2" "$1"
    printf '%b' "\\0$(printf %o $(($(od -An -tu1 -j"$2" -N1 "$1") ^ 255)))"
    tail -c +$(($2 + 2)) "$1"
}

spoil_checksum() { flip_byte "$1" $(($(wc -c <"$1") - 8)); }

# usage: same_when_packed FILE ARGUMENTS...
same_when_packed() {
    local status=0
    xocert "${@:2}" <"$1" >plain 2>errors || status=$?
    gzip <"$1" | ABOUT=$1 expect $status '' "$(<errors)" into unpacked xocert "${@:2}"
    ABOUT=$1 expect 0 '' '' cmp plain unpacked
}

test_each_command_reads_an_archive() {
    printf '%s\n' '5 4 16' '3 2 8' >questions
    same_when_packed questions generate
    same_when_packed good.json show
    same_when_packed "$FIXTURES/records/verified/tournament.psq" convert --to json
    same_when_packed "$FIXTURES/archives/sample.in" match
}

test_an_archive_keeps_each_verdict_and_place() {
    many_games >many.json
    iconv -t UTF-16 good.json >wide.json
    for file in many.json wide.json "$BAD" "$FIXTURES"/certificates/malformed/syntax/* \
        "$FIXTURES/records/verified/club-export.sgf"; do
        same_when_packed "$file" verify
    done
}

test_a_folder_is_searched_for_archives() {
    mkdir d
    gzip <"$BAD" >d/false.json.gz
    gzip <"$FIXTURES/records/verified/tournament.psq" >d/A.PSQ.GZ
    cp good.gz d/other.tar.gz
    expect 1 '2 certificates: 1 verified, 1 rejected' '' xocert verify d
    expect 1 'd/false.json.gz: rejected: X completes' '' xocert-verify d/false.json.gz
}

test_members_are_one_text() {
    { head -c 50 good.json | gzip && gzip </dev/null && tail -c +51 good.json | gzip; } >parts.gz
    gzip <"$BAD" >>parts.gz
    expect 1 '2 certificates: 1 verified, 1 rejected' '' xocert verify parts.gz
}

test_an_archive_may_come_a_byte_at_a_time() {
    # The pause lets the first byte be read alone.
    cat good.gz good.gz | { dd bs=1 count=1 status=none && sleep 0.1 && dd bs=1 status=none; } |
        expect 0 '2 verified' '' xocert verify
}

test_each_member_is_answered_before_the_next_is_sent() {
    mkfifo questions answers
    xocert generate --format text <questions >answers &
    exec 3>questions 4<answers
    for _ in 1 2; do
        echo 2 2 4 | gzip >&3
        expect 0 nemoguce '' head -n 1 <&4
    done
    exec 3>&-
    wait $!
}

# Sets $bytes to those of good.gz, as escapes for printf, which starts no process for each copy.
read_bytes() { mapfile -t bytes < <(od -An -v -w1 -tx1 good.gz | sed 's/ /\\x/'); }

test_every_cut_is_an_error() {
    read_bytes
    for ((size = 2; size < ${#bytes[@]}; size++)); do
        printf %b "${bytes[@]:0:size}" >cut.gz
        ABOUT="$size bytes" expect 2 ... "${DAMAGED}it is cut short" xocert verify <cut.gz
    done
}

# The header's time and system, and the spare bits before the checksum, are not part of the text.
slow_test_every_changed_byte_is_an_error() {
    read_bytes
    size=${#bytes[@]}
    for offset in 2 3 $(seq 10 $((size - 10))) $(seq $((size - 8)) $((size - 1))); do
        printf -v flipped '\\x%x' $((16#${bytes[offset]:2} ^ 255))
        printf %b "${bytes[@]:0:offset}" "$flipped" "${bytes[@]:offset+1}" >changed.gz
        ABOUT="byte $offset" expect 2 ... "$DAMAGED" xocert verify changed.gz
    done
}

test_data_after_the_archive_is_an_error() {
    cat good.gz "$BAD" | expect 2 ... "${DAMAGED}other data follows its end" xocert verify
    { cat good.gz && printf '\37'; } | expect 2 ... "${DAMAGED}it is cut short" xocert verify
}

test_zeros_after_the_archive_are_padding() {
    for size in 1 512 100000; do
        { cat good.gz && head -c $size /dev/zero; } >padded.gz
        expect 0 '1 verified' '' xocert verify padded.gz
        cat padded.gz good.gz | expect 2 ... "${DAMAGED}other data follows its end" xocert verify
    done
}

test_other_archives_are_named_and_are_no_verdict() {
    tar -cf a.tar good.json
    tar --format=pax -czf a.tar.gz good.json
    for type in zip xztar bztar; do
        python3 -c "import shutil; shutil.make_archive('a', '$type', base_dir='good.json')"
    done
    for row in 'a.tar tar -xf' 'a.tar.gz tar -xf' 'a.zip unzip' 'a.tar.xz xz -d' 'a.tar.bz2 bzip2 -d'; do
        expect 2 '1 error' "archive: unpack it with ${row#* }" xocert verify --expect malformed "${row%% *}"
    done
    expect 2 '' 'standard input: cannot read: it is a zip archive' xocert convert --to sgf <a.zip
}

test_damage_is_an_error_for_each_command() {
    echo 5 4 16 | gzip | head -c -1 | expect 2 ... "$DAMAGED" xocert generate -o a
    head -c -1 good.gz | expect 2 ... "$DAMAGED" xocert convert --to json -o a
    gzip <"$FIXTURES/archives/sample.in" | head -c -1 | expect 2 ... "$DAMAGED" xocert match
    expect_files . good.gz good.json
}

test_damage_after_the_wanted_certificate_is_found() {
    many_games | gzip >many.gz
    spoil_checksum many.gz | expect 2 '' "${DAMAGED}incorrect data check" xocert show --index 1 -o a
    expect_files . good.gz good.json many.gz
}

test_damage_is_named_as_the_cause_of_bad_text() {
    { echo '?' && many_games; } | gzip >many.gz
    for command in show generate match; do
        spoil_checksum many.gz | expect 2 '' "$DAMAGED" xocert $command
    done
}

slow_test_damage_does_not_pass_for_malformed() {
    head -c 1M /dev/zero | gzip >part.gz
    printf 'part.gz %.0s' {1..300} | xargs cat >zeros.gz
    spoil_checksum zeros.gz >spoilt.gz
    expect 2 ... 'the rest is unread' xocert verify --expect malformed spoilt.gz
}

slow_test_the_limits_apply_to_the_text() {
    head -c 1M /dev/zero | tr '\0' a | gzip >part.gz
    printf '{"meta":{"a":"' | gzip >long.gz
    printf 'part.gz %.0s' {1..300} | xargs cat >>long.gz
    expect 2 'past the limit' 'the rest is unread' xocert verify long.gz
}

test_the_library_needs_no_zlib() {
    nm "$BUILD/src/libxocert.a" >names
    expect 0 ' T xo_verify_json' '' grep xo_verify_json names
    expect 1 '' '' grep inflate names
}
