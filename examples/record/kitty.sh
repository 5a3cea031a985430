#!/usr/bin/env bash
# Plays the binary in a real kitty on a private display, and writes kitty.png and small.png in docs/images.
set -euo pipefail
binary=$(realpath "$1")
images=$(dirname "$0")/../../docs/images
scratch=$(mktemp -d)
exec 3< <(exec Xvfb -displayfd 1 -nolisten tcp -noreset -screen 0 1200x800x24)
server=$!
trap 'kill "$server"; rm -rf "$scratch"' EXIT
read -r display <&3
export DISPLAY=:$display HOME=$scratch LIBGL_ALWAYS_SOFTWARE=1 LANG=C.UTF-8
# The music plays, but to nowhere.
echo 'pcm.default { type null }' >"$scratch/alsa.conf"
export ALSA_CONFIG_PATH=$scratch/alsa.conf
shots=()

# The window's size, the binary's arguments, and then keys to press and seconds to wait.
shoot() {
    local data=$scratch/${#shots[@]} arguments step window terminal
    read -ra arguments <<<"$2"
    mkdir "$data"
    printf 'version = 1\ntaught = ["jumble", "jumble tower", "shape-pop", "shape-pop arcade"]\n' >"$data/profile.toml"
    kitty -T arcade -o font_size=11 -o remember_window_size=no -o initial_window_width="${1%x*}c" \
        -o initial_window_height="${1#*x}c" "$binary" --data-dir "$data" "${arguments[@]}" 2>/dev/null &
    terminal=$!
    # kitty opens a trial window first, which a search would trip over.
    sleep 3
    window=$(xdotool search --sync --onlyvisible --name arcade | head -1)
    xdotool windowfocus "$window"
    for step in 1.0 "${@:3}"; do
        if [[ $step == *.* ]]; then sleep "$step"; else xdotool key "$step" sleep 0.1; fi
    done
    import -window "$window" "$data.png"
    shots+=("$data.png")
    kill "$terminal"
    wait "$terminal" || true
}

shoot 80x24 ""
shoot 80x24 "jumble --level easy --seed 3" 1.0 s p i n 1.0
shoot 80x24 "jumble --tower --seed 3" 1.0 e x c u s e Return 4.0
shoot 80x24 "shape-pop --scale 5 --speed 2 --input keys --seed 5" Return 4.0
shoot 40x20 "jumble --level hard --seed 3" 2.0 t e a 1.0
shoot 80x12 "jumble --level hard --seed 3" 2.0 t e a 1.0
montage "${shots[@]:0:4}" -tile 2x -geometry +4+4 -background '#313553' -depth 8 -strip "$images/kitty.png"
convert "${shots[@]:4}" -bordercolor '#313553' -border 4 -background '#313553' -gravity center +append \
    -depth 8 -strip "$images/small.png"
