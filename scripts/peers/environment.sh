# shellcheck shell=sh
# Sourced by crosscheck and bench: runs a Python script with the pinned peers and a binary.
# The virtual environment is kept outside the checkout, in $NIMATRON_PEERS or the user's cache.

peers="${root:?}/scripts/peers"
venv=${NIMATRON_PEERS:-${XDG_CACHE_HOME:-$HOME/.cache}/nimatron/peers}
. "$root/scripts/system-packages.sh"

missing_for_peers() {
    python3 -c 'import ensurepip' 2>/dev/null || echo python3-venv
}

# The list is copied in last, so an install that was interrupted or is out of date runs again.
install_peers() {
    cmp -s "$peers/requirements.txt" "$venv/requirements.txt" && return
    install_missing missing_for_peers
    say "Installing Qiskit, Aer, Cirq and Qulacs in $venv"
    python3 -m venv "$venv"
    "$venv/bin/python" -m pip install --quiet --disable-pip-version-check --no-compile \
        --requirement "$peers/requirements.txt"
    cp "$peers/requirements.txt" "$venv/requirements.txt"
}

run_with_peers() {
    install_peers
    if [ -z "${NIMATRON:-}" ]; then
        require_cargo
        target=${CARGO_TARGET_DIR:-$root/target}
        cargo build --release --locked --no-default-features \
            --manifest-path "$root/Cargo.toml" --target-dir "$target"
        NIMATRON="$target/release/nimatron"
    fi
    export NIMATRON
    script=$1
    shift
    exec "$venv/bin/python" "$peers/$script" "$@"
}
