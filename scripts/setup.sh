# Sourced by the other scripts. Installs only what is missing.

# What the game needs to build and to open a window, on Debian and Ubuntu.
PLAY_PACKAGES=(build-essential pkg-config libasound2-dev libudev-dev libvulkan1 mesa-vulkan-drivers
    libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2 libx11-xcb1)
# What the tests need besides, to work that window without a screen.
TEST_PACKAGES=(xvfb xdotool imagemagick procps fonts-dejavu-core)
OLDEST_RUST=1.95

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

# Builds everything in the checkout at $1, for release, and sets $built to the folder that holds it.
build_release() {
    install_packages "${PLAY_PACKAGES[@]}"
    install_rust
    local target=${CARGO_TARGET_DIR:-$1/target}
    cargo build --manifest-path "$1/Cargo.toml" --target-dir "$target" --locked --release --workspace
    built=$target/release
}
