# Runs gridsmith in a real window on a virtual screen. Sourced by the scripts beside it.

source "$(dirname "${BASH_SOURCE[0]}")/tools.sh"

scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT

# Repeats a command until it succeeds, for a minute at most.
eventually() {
  for _ in {1..300}; do
    "$@" && return
    sleep 0.2
  done
  echo "gave up waiting for: $*" >&2
  return 1
}

is_titled() {
  [[ $(xdotool getwindowname "$window") == "$1" ]]
}

# open_window PROGRAM [FILE...] leaves the window, 1360×840 at the screen's corner, in $window.
open_window() {
  need xvfb xdotool libgl1 libegl1 libgl1-mesa-dri libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0
  Xvfb -displayfd 3 -nolisten tcp -screen 0 1360x840x24 3>"$scratch/display" 2>/dev/null &
  eventually test -s "$scratch/display"
  DISPLAY=:$(<"$scratch/display")
  export DISPLAY
  start_program "$@"
}

# start_program PROGRAM [FILE...] does the same on a screen that is already there.
start_program() {
  env -u WAYLAND_DISPLAY WINIT_X11_SCALE_FACTOR=1 GRIDSMITH_DATA="$scratch/data" "$@" &
  window=$(timeout 60 xdotool search --sync --onlyvisible --pid $! | tail -n 1)
  xdotool windowmove "$window" 0 0 windowfocus --sync "$window"
}
