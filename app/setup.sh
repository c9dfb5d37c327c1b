# The set-up that app/run and tests/run share. Source it with $root set to the checkout.
# It leaves standard input and standard output alone.

# Whether what a Debian package gives is here, however it was installed.
is_present() {
    case $1 in
    build-essential) command -v cc && command -v make ;;
    libsdl2-dev) pkg-config --exists sdl2 ;;
    libsdl2-ttf-dev) pkg-config --exists SDL2_ttf ;;
    libcairo2-dev) pkg-config --exists cairo-ft ;;
    libcmark-gfm-dev) pkg-config --exists libcmark-gfm ;;
    libcmark-gfm-extensions-dev) has_header cmark-gfm-core-extensions.h ;;
    libharfbuzz-dev) pkg-config --exists harfbuzz ;;
    libexif-dev) pkg-config --exists libexif ;;
    libutf8proc-dev) pkg-config --exists libutf8proc ;;
    default-jdk-headless) command -v javac ;;
    nodejs) command -v node ;;
    libcmocka-dev) pkg-config --exists cmocka ;;
    libdeflate-dev) has_header libdeflate.h ;;
    libgif-dev) has_header gif_lib.h ;;
    zlib1g-dev) has_header zlib.h ;;
    libstb-dev) has_header stb/stb_image_write.h || has_header stb_image_write.h ;;
    libclang-rt-dev) compgen -G "$(clang -print-resource-dir)/lib/*/libclang_rt.fuzzer*" ;;
    dpkg-dev) command -v dpkg-shlibdeps ;;
    xvfb) command -v Xvfb ;;
    x11-xkb-utils) command -v setxkbmap ;;
    poppler-utils) command -v pdftotext ;;
    librsvg2-bin) command -v rsvg-convert ;;
    desktop-file-utils) command -v desktop-file-validate ;;
    wasi-libc) echo '#include <stdio.h>' | clang --target=wasm32-wasi -E -x c - ;;
    libclang-rt-dev-wasm32) [ -e "$(clang --target=wasm32-wasi -print-libgcc-file-name)" ] ;;
    lld) command -v "$(clang -print-prog-name=wasm-ld)" ;;
    python3-fonttools) has_python_module fontTools ;;
    python3-numpy) /usr/bin/python3 -c 'import numpy' ;;
    python3-brotli) has_python_module brotli ;;
    *) command -v "$1" ;;
    esac
} >/dev/null 2>&1

has_header() {
    [ -e "/usr/include/$1" ] || [ -e "/opt/homebrew/include/$1" ] ||
        echo "#include <$1>" | cc -E -x c -
}

has_python_module() {
    /usr/bin/python3 -c "import $1" || python3 -c "import $1"
}

install_missing() {
    local package missing=() sudo=()
    for package in "$@"; do
        is_present "$package" || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if ! command -v apt-get >/dev/null; then
        echo "Missing, by their Debian names: ${missing[*]}. Install them, and run this again." >&2
        return 1
    fi
    [ "$(id -u)" = 0 ] || sudo=(sudo)
    echo "Installing ${missing[*]}" >&2
    local apt=("${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    quietly "${apt[@]}" update || true # one broken source need not stop the rest
    quietly "${apt[@]}" install -y --no-install-recommends "${missing[@]}" && return 0
    echo "Could not install. As root, run: apt-get install ${missing[*]}" >&2
    return 1
}

# Shows a command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1 </dev/null) && return 0
    echo "$output" >&2
    return 1
}

install_program_needs() {
    install_missing build-essential cmake pkg-config libsdl2-dev libsdl2-ttf-dev libstb-dev \
        libdeflate-dev libcairo2-dev libgif-dev zlib1g-dev libutf8proc-dev \
        libcmark-gfm-dev libcmark-gfm-extensions-dev libexif-dev
}

install_page_toolchain() {
    install_missing clang lld wasi-libc libclang-rt-dev-wasm32 python3-fonttools python3-brotli \
        libharfbuzz-dev && return 0
    echo "The web page is built on Debian 12 or Ubuntu 24.04, or later: see docs/install.md." >&2
    return 1
}

# To build the page, to test it in a browser, and to lint its JavaScript.
install_page_needs() {
    install_page_toolchain
    install_missing chromium nodejs npm
    local tools=$root/tests/page
    [ "$tools/node_modules/.package-lock.json" -nt "$tools/package-lock.json" ] ||
        quietly npm ci --prefix "$tools" --ignore-scripts --no-audit --no-fund
}

# configure FOLDER [CMAKE OPTIONS]. A cache that came from another place is dropped.
configure() {
    local folder=$root/$1
    shift
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$folder/CMakeCache.txt" ||
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
    [ $# = 0 ] && [ -e "$folder/CMakeCache.txt" ] && [ -e "$folder/cmake_install.cmake" ] ||
        quietly cmake -S "$root" -B "$folder" "$@"
}

# build FOLDER [CMAKE OPTIONS]
build() {
    local folder=$root/$1
    shift
    quietly cmake --build "$folder" --parallel "$(getconf _NPROCESSORS_ONLN)" "$@"
}
