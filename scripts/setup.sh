# Sourced by the other scripts. Installs only what is missing.

# What the game needs to build and to open a window, on Debian and Ubuntu.
PLAY_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libvulkan1 mesa-vulkan-drivers
    libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1 libwayland-client0)
# What the tests need besides, to work that window without a screen.
TEST_PACKAGES=(xvfb weston xdotool x11-utils imagemagick procps fonts-dejavu-core libegl1 libgl1-mesa-dri)
BOTH_PROGRAMS=(--workspace --bin waydown --bin waydown-editor)
OLDEST_RUST=1.95
WASM_TARGET=wasm32-unknown-unknown
# What Linux builds Windows programs for, and with.
WINDOWS_TARGET=x86_64-pc-windows-gnu
WINDOWS_CC=x86_64-w64-mingw32-gcc
# The first for which conda-forge has the WebAssembly target.
CONDA_RUST=1.96

case $(uname -s) in
Darwin) SYSTEM=macos ;;
MINGW* | MSYS* | CYGWIN*) SYSTEM=windows ;;
*) SYSTEM=$(uname -s | tr '[:upper:]' '[:lower:]') ;;
esac

install_packages() {
    # These come with all that the game needs but a linker, and rustup says how to get that.
    [[ $SYSTEM != macos && $SYSTEM != windows ]] || return 0
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you. Install what matches: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | sort -u) == installed ]] ||
            missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    local as_root=()
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

has_rust() {
    local version
    version=$(rustc --version 2>/dev/null | cut -d ' ' -f 2) && [[ -n $version ]] &&
        printf '%s\n' "$OLDEST_RUST" "$version" | sort -V -C
}

# Debian's own Rust is too old, so it comes from rustup, into the user's home.
install_rust() {
    has_rust && return
    PATH="${CARGO_HOME:-$HOME/.cargo}/bin:$PATH"
    has_rust && return
    echo "Installing Rust $OLDEST_RUST with rustup" >&2
    if ! command -v rustup >/dev/null; then
        install_packages curl ca-certificates
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none >&2
    fi
    rustup toolchain install "$OLDEST_RUST" --no-self-update >&2
    export RUSTUP_TOOLCHAIN=$OLDEST_RUST
}

# Whether the Rust on $target_path can build for the target $1.
has_target() {
    local folder
    folder=$(PATH=$target_path rustc --print target-libdir --target "$1" 2>/dev/null) && [[ -d $folder ]]
}

# Sets $target_path to a PATH whose Rust can build for the target $1. Where rustup cannot add that, a
# second toolchain comes from conda-forge, into the user's cache.
install_target() {
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/waydown/rust-$CONDA_RUST-$1 conda
    for target_path in "$PATH" "$prefix/bin:$PATH"; do
        has_target "$1" && return
    done
    echo "Installing Rust's target $1" >&2
    target_path=$PATH
    command -v rustup >/dev/null && rustup target add "$1" >&2 && has_target "$1" && return
    target_path=$prefix/bin:$PATH
    if conda=$(type -P micromamba mamba conda | head -n 1; true) && [[ -n $conda ]]; then
        echo "rustup could not, so Rust $CONDA_RUST comes from conda-forge, into $prefix" >&2
        "$conda" create -y -q -p "$prefix" --override-channels -c conda-forge \
            "rust=$CONDA_RUST" "rust-std-$1=$CONDA_RUST" >&2 && has_target "$1" && return
    fi
    echo "Rust's target $1 could not be installed, with rustup or with micromamba." >&2
    return 1
}

# Builds in the checkout at $1, for release, and sets $built to the folder that holds the result. Other
# arguments go to Cargo. With `--workspace --bin NAME`, it builds one program with the features that
# all need, so that the next reuses its dependencies.
build_release() {
    install_packages "${PLAY_PACKAGES[@]}"
    install_rust
    local target=${CARGO_TARGET_DIR:-$1/target}
    cargo build --manifest-path "$1/Cargo.toml" --target-dir "$target" --locked --release "${@:2}"
    built=$target/release
}
