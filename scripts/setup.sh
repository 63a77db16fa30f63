# shellcheck shell=bash
# What scripts/run, scripts/test and .ci/run share: the packages, installing them, and building.
# Everything here writes to standard error, so that standard output is the caller's own.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)

# Debian's names.
run_packages=(gcc libc6-dev make cmake pkgconf gnuplot-nox fonts-liberation
    libsimgrid-dev libgsl-dev libpapi-dev libhwloc-dev libck-dev liburcu-dev libyaml-dev libjansson-dev
    libunistring-dev libmagic-dev libgmime-3.0-dev libxml2-dev libdw-dev libcapstone-dev libglib2.0-dev g++)
# Only `trace` needs these, as it runs.
if [ "$(uname -m)" = aarch64 ]; then run_packages+=(qemu-system-arm); else run_packages+=(qemu-system-x86); fi
run_packages+=(kmod e2fsprogs xfsprogs)
test_packages=("${run_packages[@]}" libcmocka-dev jq python3 procps locales groff-base linux-perf)
# shellcheck disable=SC2034 # for .ci/run
ci_packages=("${test_packages[@]}" git clang-format clang-tidy shellcheck python3-jsonschema python3-yaml dpkg-dev file
    valgrind python3-nbclient python3-nbformat python3-ipykernel python3-pandas python3-matplotlib python3-flake8 python3-mypy python3-typeshed
    chromium chromium-driver firefox-esr python3-selenium)

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

is_installed() {
    # Any of gnuplot's packages will do.
    if [ "$1" = gnuplot-nox ] && command -v gnuplot >/dev/null; then return 0; fi
    [[ $(dpkg-query -W -f '${Status}\n' "$1" 2>/dev/null) == *"ok installed"* ]]
}

# install_packages PACKAGE...
# Where it cannot, the build is tried all the same: the libraries may have come from somewhere else.
install_packages() {
    missing_packages=()
    local package
    for package in "$@"; do
        is_installed "$package" || missing_packages+=("$package")
    done
    if [ ${#missing_packages[@]} -eq 0 ] || ! command -v apt-get >/dev/null; then return 0; fi
    if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then return 0; fi

    echo "Installing ${missing_packages[*]}"
    # One unreachable source fails the update, and need not stop the installation.
    as_root apt-get -qq update || true
    if as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -y -o DPkg::Lock::Timeout=120 \
        --no-install-recommends install "${missing_packages[@]}"; then
        missing_packages=()
    fi
} >&2 </dev/null

# quietly COMMAND...: shows its output only if it fails, and then names the packages that may be the cause.
quietly() {
    local output
    if output=$("$@" 2>&1); then return 0; fi
    echo "$output"
    if [ ${#missing_packages[@]} -gt 0 ]; then
        echo "hotline needs these packages (Debian's names) or their equivalents: ${missing_packages[*]}"
    fi
    return 1
} >&2

# configure FOLDER [CMAKE OPTION]...
configure() {
    local folder=$1
    shift
    quietly cmake -S "$root" -B "$folder" "$@"
}

# build FOLDER [TARGET]...
build() {
    local folder=$1
    shift
    quietly cmake --build "$folder" --parallel "$(nproc)" --target "${@:-all}"
}

# Several scripts/run may start at once, under GNU parallel say, and only one may build. The lock lasts until
# the calling shell ends.
lock_build() {
    mkdir -p "$root/build"
    exec 9>"$root/build/.lock"
    if command -v flock >/dev/null; then flock 9; fi
}

# fetch_source FOLDER PACKAGE: Debian's source, with an apt state of its own, since hosts seldom list sources. It takes the
# point release's, which mirrors keep longest. It leaves the shell in that folder, and `own_apt` ready for more.
fetch_source() {
    mkdir -p "$1/lists/partial" && cd "$1" || return
    # shellcheck disable=SC2016 # apt's own variables
    apt-get indextargets --format '$(REPO_URI) $(RELEASE) main' 'Origin: Debian' 'Component: main' | sort -u |
        sed -e '/-security /d' -e 's/.*/deb &\ndeb-src &/' >sources.list
    own_apt update
    quietly own_apt source "$2"
}

own_apt() {
    apt-get -qq -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=1 -o Dir::Etc::sourceparts=/nonexistent \
        -o Dir::Etc::sourcelist="$PWD/sources.list" -o Dir::State::lists="$PWD/lists" -o Dir::Cache="$PWD" \
        -o Dir::State::status=/dev/null "$@"
}
