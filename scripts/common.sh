# Sourced by the other scripts: where the build goes, and installing what a bare machine lacks.
# shellcheck shell=bash

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${XDG_CACHE_HOME:-$HOME/.cache}/sightline
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$cache/target}
PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin

say() { echo "${0##*/}: $*" >&2; }
die() { say "$@"; exit 1; }

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# need_packages NAME...: installs those Debian packages that are missing. Elsewhere it names them and goes on.
need_packages() {
  if ! command -v apt-get >/dev/null; then
    say "if this fails, install your system's equivalents of the Debian packages: $*"
    return
  fi
  local name missing=()
  for name in "$@"; do
    dpkg-query -W -f '${Status}\n' "$name" 2>/dev/null | grep -q 'ok installed' || missing+=("$name")
  done
  ((${#missing[@]})) || return 0
  say "installing ${missing[*]}"
  ((EUID == 0)) || command -v sudo >/dev/null || die "as root, run: apt-get install ${missing[*]}"
  as_root apt-get -qq update || say "could not refresh every package list"
  as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=600 \
    install --no-install-recommends "${missing[@]}" >&2 || die "could not install ${missing[*]}"
}

# Distributions' own Rust is too old, so one that is missing or old is installed by rustup, for this user alone.
need_rust() {
  local wanted have
  wanted=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' "$root/Cargo.toml")
  have=$(cargo --version 2>/dev/null | cut -d' ' -f2) || true
  [[ -n $have ]] && printf '%s\n' "$wanted" "$have" | sort --version-sort --check=quiet && return
  say "installing Rust $wanted with rustup"
  if ! command -v rustup >/dev/null; then
    need_packages ca-certificates curl
    curl --proto '=https' --tlsv1.2 -fsS https://sh.rustup.rs | sh -s -- -y --no-modify-path --default-toolchain none >&2 ||
      die "could not fetch rustup: install Rust $wanted or later from https://rustup.rs"
  fi
  rustup toolchain install "$wanted" --profile minimal -c clippy -c rustfmt >&2 || die "could not install Rust $wanted"
  PATH=$(dirname "$(rustup which --toolchain "$wanted" cargo)"):$PATH
}

need_build_tools() {
  need_packages gcc libc6-dev pkg-config libasound2-dev libudev-dev
  need_rust
}

# The Vulkan loader, and Mesa's drivers, whose software one draws when there is no GPU.
need_graphics() {
  need_packages libvulkan1 mesa-vulkan-drivers
}

# What winit loads at run time to open a window under X11. A Wayland desktop has its own already.
# shellcheck disable=SC2034
window_packages=(libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0)

# python_tools FOLDER PACKAGE...: makes a virtual environment in the cache with those packages, and puts it on the PATH.
python_tools() {
  local folder=$cache/$1
  shift
  if [[ $(cat "$folder/installed" 2>/dev/null) != "$*" ]]; then
    need_packages python3 python3-venv
    python3 -m venv --clear "$folder"
    "$folder/bin/pip" install --quiet "$@" >&2
    echo "$*" >"$folder/installed"
  fi
  PATH=$folder/bin:$PATH
}
