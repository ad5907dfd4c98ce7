#!/bin/bash
# Shared by the install-and-play checks. They need a display of their own, and those with a clean system need root.
# Each upgrades from the installer named in $EARLIER, or else from the newest itself.

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
pictures=$root/build/checks
mkdir -p "$pictures"

# Starts the calling script again on a private desktop.
go_to_desktop() {
    [ -n "${ON_DESKTOP:-}" ] || ON_DESKTOP=yes SCREEN=1280x800 exec "$root/tests/desktop/run" "$0" "$@"
}

# Starts it again as root, with mounts that vanish when it ends.
become_root() {
    local sudo=()
    [ "$(id -u)" = 0 ] || sudo=(sudo "--preserve-env=PENCILGAMES_CACHE,RELEASE,EARLIER")
    [ -n "${AS_ROOT:-}" ] || exec "${sudo[@]}" env AS_ROOT=yes unshare --mount "$0" "$@"
}

newest() {
    find "$root/dist" -name "$1" -printf '%T@ %p\n' | sort -n | tail -1 | cut -d' ' -f2-
}

# Leaves a minimal Debian 12, or the release named in $RELEASE, in $system.
# Its ordinary user, called player, may use this display.
make_clean_system() {
    local release=${RELEASE:-bookworm}
    local pristine=$PENCILGAMES_CACHE/$release
    if [ ! -e "$pristine/complete" ]; then
        debootstrap --variant=minbase "$release" "$pristine" >/dev/null
        touch "$pristine/complete"
    fi
    system=$(mktemp -d)
    trap 'umount "$system"/{proc,dev,tmp/.X11-unix} -l; rm -rf --one-file-system "$system"' EXIT
    cp -a "$pristine/." "$system"
    cp /etc/{resolv.conf,hosts} "$system/etc/"
    cp /etc/apt/apt.conf.d/99* "$system/etc/apt/apt.conf.d/" 2>/dev/null || true
    mkdir -p "$system/tmp/.X11-unix"
    mount -t proc proc "$system/proc"
    mount --rbind /dev "$system/dev"
    mount --bind /tmp/.X11-unix "$system/tmp/.X11-unix"
    install -m 644 "$XAUTHORITY" "$system/tmp/xauthority"
    chroot "$system" useradd --create-home player
    clean_env=(env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 DISPLAY="$DISPLAY" XAUTHORITY=/tmp/xauthority DEBIAN_FRONTEND=noninteractive)
    # shellcheck disable=SC2034 # For the scripts that include this one.
    as_root=(chroot "$system" "${clean_env[@]}" HOME=/root)
    # shellcheck disable=SC2034
    as_player=(chroot --userspec=player "$system" "${clean_env[@]}" HOME=/home/player)
}


# The search ends with an error if another window goes away while it looks.
wait_for_window() {
    local look=(timeout 120 xdotool search --sync --onlyvisible --name '^(Pencil Games|Welcome)$' windowfocus --sync)
    "${look[@]}" || "${look[@]}" || "${look[@]}"
}

results_in() {
    find "$1" \( -name history.jsonl -o -path '*/writer-*/players/journal.log' \) -exec cat {} + | grep -c "\"$2/" || true
}

# Usage: speaks WAV_AS_SEEN_HERE COMMAND...
speaks() {
    "${@:2}" en because
    [ "$(stat -c %s "$1")" -gt 10000 ] || { echo "It does not speak." && exit 1; }
}

# Types a game of each kind to its end, and leaves pictures. Usage: play_both NAME FOLDER_ABOVE_THE_DATA COMMAND...
play_both() {
    local name=$1 data=$2 game guess before
    "${@:3}" --player Robin --game battleship --seed 1 &
    local program=$!
    wait_for_window
    sleep 2
    for game in battleship hangman; do
        before=$(results_in "$data" $game)
        local guesses=({a..j}{1..10} {a..j}{1..10})
        [ $game = battleship ] || guesses=(e a t o i n s r l {a..z})
        for guess in "${guesses[@]}"; do
            [ "$(results_in "$data" $game)" = "$before" ] || break
            xdotool type "$guess"
            [ $game = hangman ] || xdotool key Return
            sleep 0.7
        done
        import -window root "$pictures/$name-$game.png"
        [ "$(results_in "$data" $game)" -gt "$before" ] || { echo "No game of $game was finished." && kill $program && exit 1; }
        xdotool key ctrl+2
        sleep 1
    done
    xdotool key ctrl+q || true
    wait $program
}
