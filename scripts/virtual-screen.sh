# shellcheck shell=sh
# Sourced by the scripts that run the window unattended: a scratch folder, an Xvfb screen, and
# the game on it. All three go when the script ends.

work=$(mktemp -d)
screen='' game=''
trap 'kill $game $screen 2>/dev/null || true; rm -rf "$work"' EXIT
trap 'exit 1' INT TERM

fail() { say "FAILED: $*"; exit 1; }

# Waits up to a minute for a pattern to appear in a file.
wait_for() {
    for _ in $(seq 3000); do
        grep -qs "$1" "$2" && return
        sleep 0.02
    done
    return 1
}

open_screen() {
    Xvfb -displayfd 3 -screen 0 1280x720x24 -noreset -nolisten tcp 3>"$work/display" 2>/dev/null &
    screen=$!
    wait_for . "$work/display" || fail "Xvfb did not start"
    DISPLAY=":$(cat "$work/display")"
    export DISPLAY
    unset WAYLAND_DISPLAY
}

# Builds the program, unless NIMATRON names one.
find_nimatron() {
    [ -n "${NIMATRON:-}" ] && return
    cargo build --release --locked --manifest-path "$root/Cargo.toml"
    NIMATRON="${CARGO_TARGET_DIR:-$root/target}/release/nimatron"
}

# Runs NIMATRON with these arguments until its first frame. Its events go to $work/events, and
# its meter to $work/meter.
start_game() {
    rm -f "$work/events"
    NIMATRON_METER=1 "$NIMATRON" "$@" --data-dir "$work/data" --events "$work/events" 2>"$work/meter" &
    game=$!
    wait_for '"event":"ready"' "$work/events" || fail "the window did not open: $(cat "$work/meter")"
}

stop_game() {
    kill "$game"
    wait "$game" 2>/dev/null || true
    game=''
}

# A line of the game's status, such as VmRSS, in megabytes.
megabytes() { awk -v line="$1:" '$1 == line { printf "%.1f", $2 / 1024 }' "/proc/$game/status"; }
