# shellcheck shell=sh
# Sourced by the other scripts: finds what the system lacks, and installs it where apt can.
# Each check looks for the thing itself, so it holds on any Linux; the names are Debian's.

say() { printf '%s\n' "$*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
is_linux() { [ "$(uname -s)" = Linux ]; }
have_library() { PATH="$PATH:/sbin:/usr/sbin" ldconfig -p 2>/dev/null | grep -qF "$1"; }

have_vulkan_driver() {
    for driver in /usr/share/vulkan/icd.d/$1.json /etc/vulkan/icd.d/$1.json; do
        [ -e "$driver" ] && return
    done
    return 1
}

missing_to_build() {
    have cc || echo gcc libc6-dev
    have pkg-config || echo pkg-config
    pkg-config --exists alsa 2>/dev/null || echo libasound2-dev
    pkg-config --exists libudev 2>/dev/null || echo libudev-dev
    pkg-config --exists wayland-client 2>/dev/null || echo libwayland-dev
}

missing_for_a_window() {
    have_library libX11-xcb.so.1 || echo libx11-xcb1
    have_library libXcursor.so.1 || echo libxcursor1
    have_library libXi.so.6 || echo libxi6
    have_library libxkbcommon-x11.so.0 || echo libxkbcommon-x11-0
    have_library libvulkan.so.1 || echo libvulkan1
    have_vulkan_driver '*' || echo mesa-vulkan-drivers
    # For graphics cards that have only OpenGL.
    have_library libEGL.so.1 || echo libegl1
}

missing_for_window_tests() {
    missing_for_a_window
    # Xvfb can only be drawn on by the software driver.
    have_vulkan_driver 'lvp_*' || echo mesa-vulkan-drivers
    # One test opens the window on OpenGL.
    have_library libEGL_mesa.so.0 || echo libegl-mesa0 libgl1-mesa-dri
    have Xvfb || echo xvfb
    have xdotool || echo xdotool
    have xwd || echo x11-apps
    have xrandr || echo x11-xserver-utils
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        "$@"
    elif ! have sudo; then
        return 1
    elif [ -t 2 ]; then
        sudo "$@"
    else
        sudo --non-interactive "$@"
    fi
}

# Runs the missing_* checks given as arguments, and installs what they name. Standard input and
# output belong to the program that runs next, so apt gets neither.
install_missing() {
    is_linux || return 0
    packages=$(for check in "$@"; do "$check"; done | sort -u | paste -s -d ' ' -)
    [ -n "$packages" ] || return 0
    if ! have apt-get; then
        say "Some system packages are missing. Install your distribution's equivalents of: $packages"
        return 1
    fi
    say "Installing missing system packages: $packages"
    # One unreachable package source should not stop an install from the others.
    as_root apt-get update -qq </dev/null >&2 || true
    # shellcheck disable=SC2086
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends \
        $packages </dev/null >&2 && return
    say "They could not be installed. As root, run: apt-get install $packages"
    return 1
}

require_cargo() {
    # A shell that was open while rustup ran does not have it on its path yet.
    have cargo || PATH="$PATH:${CARGO_HOME:-$HOME/.cargo}/bin"
    have cargo && return
    say "Nimatron is built with Rust 1.95 or newer, and cargo was not found. See https://rustup.rs"
    exit 1
}
