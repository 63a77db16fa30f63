#!/usr/bin/env bash
# The shared library as the linker sees it.
# shellcheck source=tests/support/shell.sh
source tests/support/shell.sh
LIBRARY=$HOTLINE_BUILD/libhotline.so

test_it_exports_what_the_header_declares_and_nothing_else() {
    need nm
    nm --dynamic --defined-only "$LIBRARY" | awk '{print $3}' | sort >exported
    grep -v '^typedef' "$SOURCE/include/hotline/hotline.h" | grep -oE '\bhl_[a-z_]+\(' | tr -d '(' | sort -u >declared
    contains declared hl_run
    diff declared exported
}

test_it_has_no_means_to_print_or_exit() {
    need nm
    nm --dynamic --undefined-only "$LIBRARY" | awk '{print $2}' | sed 's/@.*//' >needed
    contains needed malloc
    if grep -xE 'stdout|stderr|_*v?printf(_chk)?|puts|putchar|perror|exit|setlocale|simgrid_.*' needed; then
        fail "the library calls the above"
    fi
}

test_it_is_the_same_in_a_locale_with_decimal_commas() {
    need localedef
    [ "$HOTLINE" = "$HOTLINE_BUILD/hotline" ] || skip "the build is for another processor"
    [ "$HOTLINE_SANITIZE" = 0 ] || skip "glibc leaks its copy of LOCPATH"
    printf '%s\n' LC_NUMERIC 'decimal_point ","' 'thousands_sep "."' 'grouping 3' 'END LC_NUMERIC' >commas
    # It warns of the categories that are left out, and writes the locale all the same.
    localedef --force --inputfile ./commas "$PWD/de_DE" 2>/dev/null || true
    [ -s de_DE/LC_NUMERIC ] || skip "localedef cannot make a locale here"
    LOCPATH=$PWD "$HOTLINE_BUILD/tests/test_api_api" >"$OUT" 2>&1 || fail "$(cat "$OUT")"
    contains "$OUT" "OK ] a_locale_with_decimal_commas"
}

run_tests
