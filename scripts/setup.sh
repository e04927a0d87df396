# Sourced by the other scripts. Installs only what is missing.

# What the game needs to build and to open a window, on Debian and Ubuntu.
PLAY_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libvulkan1 mesa-vulkan-drivers
    libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1)
# What the tests need besides, to work that window without a screen.
TEST_PACKAGES=(xvfb xdotool imagemagick procps fonts-dejavu-core)
OLDEST_RUST=1.95
WASM_TARGET=wasm32-unknown-unknown
# The first for which conda-forge has that target.
CONDA_RUST=1.96

install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed for you. Waydown needs a C linker" >&2
        echo "and a Vulkan, Metal or DirectX 12 driver. On Linux, install what matches: $*" >&2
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
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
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
        curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none
    fi
    rustup toolchain install "$OLDEST_RUST" --no-self-update
    export RUSTUP_TOOLCHAIN=$OLDEST_RUST
}

has_wasm_target() {
    local folder
    folder=$(PATH=$wasm_path rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null) && [[ -d $folder ]]
}

# Sets $wasm_path to a PATH whose Rust can build WebAssembly. Where rustup cannot add the target, a
# second toolchain comes from conda-forge, into the user's cache.
install_wasm_target() {
    local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/waydown/rust-$CONDA_RUST conda
    for wasm_path in "$PATH" "$prefix/bin:$PATH"; do
        has_wasm_target && return
    done
    echo "Installing Rust's target $WASM_TARGET" >&2
    wasm_path=$PATH
    command -v rustup >/dev/null && rustup target add "$WASM_TARGET" >&2 && has_wasm_target && return
    wasm_path=$prefix/bin:$PATH
    if conda=$(type -P micromamba mamba conda | head -n 1; true) && [[ -n $conda ]]; then
        echo "rustup could not, so Rust $CONDA_RUST comes from conda-forge, into $prefix" >&2
        "$conda" create -y -q -p "$prefix" --override-channels -c conda-forge \
            "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" >&2 && has_wasm_target && return
    fi
    echo "Rust's target $WASM_TARGET could not be installed, with rustup or with micromamba." >&2
    return 1
}

# Builds everything in the checkout at $1, for release, and sets $built to the folder that holds it.
build_release() {
    install_packages "${PLAY_PACKAGES[@]}"
    install_rust
    local target=${CARGO_TARGET_DIR:-$1/target}
    cargo build --manifest-path "$1/Cargo.toml" --target-dir "$target" --locked --release --workspace
    built=$target/release
}
