# Installs what a script needs. Sourced by the scripts beside it.

# Installs the Debian packages that are missing.
need() {
  dpkg -s "$@" >/dev/null 2>&1 && return
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

# need_program PROGRAM PACKAGE... installs the packages unless the program is there.
need_program() {
  command -v "$1" >/dev/null || need "${@:2}"
}

# Adds the standard library of another system to Rust.
need_target() {
  [[ -d $(rustc --print target-libdir --target "$1") ]] || rustup target add "$1"
}
