# shellcheck shell=sh
# Sourced after system-packages.sh: finds or installs a Rust that can build for other systems.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/nimatron

has_targets() {
    for triple in "$@"; do
        [ -d "$(rustc --print target-libdir --target "$triple" 2>/dev/null)" ] || return 1
    done
}

# Installs conda-forge's packages in the folder given first.
conda_install() {
    prefix=$1
    shift
    for conda in micromamba mamba conda; do
        have "$conda" || continue
        [ -d "$prefix/conda-meta" ] && verb=install || verb=create
        say "Installing $* from conda-forge in $prefix"
        "$conda" "$verb" --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
            "$@" </dev/null >&2
        return
    done
    return 1
}

# Leaves on the path a cargo that can build for each target given: the user's own if it has them or
# rustup can add them, and otherwise conda-forge's, which has no Rust 1.95 for some.
require_targets() {
    require_cargo
    has_targets "$@" && return
    toolchain="$cache/toolchain"
    # Once rustup has failed, it is not waited for again.
    if [ ! -d "$toolchain/conda-meta" ] && have rustup; then
        rustup target add "$@" </dev/null >&2 && return
    fi
    PATH="$toolchain/bin:$PATH"
    has_targets "$@" && return
    # shellcheck disable=SC2046
    conda_install "$toolchain" rust=1.96 $(printf 'rust-std-%s\n' "$@") && has_targets "$@" && return
    say "Rust cannot build for $* here. Install rustup (https://rustup.rs) or micromamba, and try again."
    exit 1
}
