# shellcheck shell=bash
# fixtures/certificates/VERDICT/CODE/ holds files by their outcome, and fixtures/certificates.txt
# the place and message of each.

test_each_file_gets_its_message_and_place() {
    cd "$FIXTURES" || return
    xocert verify certificates 2>&1 | expect 0 '' '' diff certificates.txt -
}

# The program lists the codes, so that a new one fails here until it has a folder.
test_each_code_has_a_folder_whose_files_get_it() {
    expect 2 '' 'must be verified, rejected, malformed, wrong-length,' xocert-verify --expect '?'
    codes=${ERR#*malformed, }
    codes=${codes%%, found*}
    codes=${codes/ or / }
    # Only a board can be unreachable, and no certificate.
    echo XXX/OOO/... | expect 0 'as expected' '' xocert verify --from board --k 3 --expect unreachable
    codes=${codes/unreachable/}
    for code in ${codes//,/}; do
        folder=$(echo "$FIXTURES"/certificates/*/"$code")
        verdict=${folder%/*}
        expect 0 'as expected' ... xocert-verify --expect "$code" "$folder"
        expect 0 'as expected' ... xocert-verify --expect "${verdict##*/}" "$folder"
    done
}

test_true_and_released_certificates_verify() {
    expect 0 ' verified; games: ' '' \
        xocert verify "$FIXTURES/certificates/verified" "$FIXTURES/frozen"
}
