#!/bin/sh
# Installs whatever is missing to play or to test. With nothing missing it touches no network.
set -eu

test_packages='xvfb xdotool glslang-tools'
slow_packages='git coturn nftables iproute2 aapt android-framework-res qemu-user'
slow_packages="$slow_packages openbox wmctrl x11-utils xclip pulseaudio pulseaudio-utils"
# The slow tests need all that the quick ones do, and more.
case "${1:-}" in
    play) goal=play slow= requirement=. extra_packages= ;;
    test) goal=test slow= requirement='.[dev]' extra_packages=$test_packages ;;
    slow) goal=test slow=yes requirement='.[dev]' extra_packages="$test_packages $slow_packages" ;;
    *) echo "usage: setup.sh play|test|slow" >&2; exit 2 ;;
esac
packages="libgl1 libegl1 libgl1-mesa-dri libegl-mesa0 libgles2 libx11-6 $extra_packages"
node_packages='gltf-validator@2.0.0-dev.3.10 bittorrent-tracker@11'
cd -P "$(dirname "$0")/.."

say() { echo "set-up: $*" >&2; }
fail() { say "$@"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }
is_linux() { [ "$(uname -s)" = Linux ]; }
is_debian() { has dpkg-query && has apt-get; }

# Prints which installation a Python belongs to. Fails if it is too old or does not run.
identify() {
    "$1" -c 'import os, sys
assert sys.version_info >= (3, 11)
print(os.path.realpath(sys.base_prefix), sys.version_info[:2])' 2>/dev/null
}

find_python() {
    for name in python3 python3.14 python3.13 python3.12 python3.11 python; do
        if identify "$name" >/dev/null; then
            echo "$name"
            return
        fi
    done
    fail "found no Python 3.11 or later. Install one, or name it: make $goal PYTHON=/path/to/python"
}

can_make_venv() { "$1" -c 'import ensurepip, venv' 2>/dev/null; }

venv_is_sound() {
    # A half-installed package can look whole to pip, and a moved environment's scripts still
    # point to the old place.
    [ ! -e .venv/unfinished ] && [ -e .venv/bin/pip ] &&
        grep -qF " $PWD/.venv" .venv/pyvenv.cfg &&
        current=$(identify .venv/bin/python) &&
        [ "$current" = "${wanted:-$current}" ]
}

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else has sudo && sudo "$@"; fi; }

apt_get() {
    as_root env DEBIAN_FRONTEND=noninteractive apt-get -q -o DPkg::Lock::Timeout=120 "$@"
}

# Debian starts a server as it installs it, and the tests run a relay of their own. Without
# systemd, coturn stays off until /etc/default/coturn says otherwise.
keep_coturn_off() {
    case "$missing" in *coturn*) ;; *) return 0 ;; esac
    ! has systemctl || as_root systemctl mask coturn.service
}

install_system_packages() {
    states=$(dpkg-query -W -f '<${Package} ${db:Status-Status}>' $packages 2>/dev/null) || true
    missing=
    for package in $packages; do
        case "$states" in
            *"<$package installed>"*) ;;
            *) missing="$missing $package" ;;
        esac
    done
    [ -n "$missing" ] || return 0
    say "installing system packages:$missing"
    apt_get update || true # One dead source fails the update, but seldom the install.
    { keep_coturn_off && apt_get install -y $missing; } ||
        say "could not install them; going on without. As root, run: apt-get install$missing"
}

make_venv() {
    can_make_venv "$python" || fail "$python lacks the venv module (on Debian, $venv_package)."
    say "creating .venv"
    rm -rf .venv
    mkdir .venv
    : >.venv/unfinished
    "$python" -m venv .venv
}

pip_install() {
    : >.venv/unfinished
    status=0
    .venv/bin/python -m pip install --disable-pip-version-check -e "$1" || status=$?
    # When pip gives up by itself (no network, say), what worked before still works.
    [ "$status" -gt 128 ] || rm .venv/unfinished
    return "$status"
}

install_python_packages() {
    say "installing Python packages"
    pip_install "$requirement" ||
        fail "pip could not install the Python packages; its message is above."
    cp pyproject.toml .venv/ready-to-play
    cp pyproject.toml ".venv/ready-to-$goal"
    [ "$goal" = play ] || cp pyproject.toml .venv/tried-online
}

# Only rooms with a code need it, so play goes on without, and tries once.
provide_online() {
    if [ "$goal" = test ] || cmp -s pyproject.toml .venv/tried-online; then return; fi
    if ! pip_install '.[online]'; then
        say "could not install aiortc, so Arcana's co-op will work by address only."
        say "to try again, delete .venv/tried-online"
    fi
    cp pyproject.toml .venv/tried-online
}

provide_node_packages() {
    if grep -qsxF "$node_packages" .venv/node/ready; then return; fi
    has npm || fail "the slow tests need Node.js and npm."
    say "installing Node.js packages"
    mkdir -p .venv/node
    npm install --prefix .venv/node --ignore-scripts --no-audit --no-fund --no-package-lock \
        --no-update-notifier $node_packages ||
        fail "npm could not install $node_packages; its message is above."
    echo "$node_packages" >.venv/node/ready
}

has_pybullet() { .venv/bin/python -c 'import pybullet' 2>/dev/null; }

install_compiler() {
    # Debian's own Python keeps its headers in a package apart.
    packages="g++ $(.venv/bin/python -c 'import os, sys, sysconfig
if not os.path.exists(sysconfig.get_path("include") + "/Python.h"):
    print("python%d.%d-dev" % sys.version_info[:2])')"
    install_system_packages
}

install_pybullet() {
    if is_debian; then install_compiler; fi
    say "installing pybullet, Mad Stick's physics. It compiles once, which takes a few minutes"
    flags='-O2 -g0 -DNDEBUG' # Without debugging symbols it builds in little over half the time.
    export CFLAGS="$flags" CXXFLAGS="$flags"
    pip_install '.[pybullet]'
}

# The tests need pybullet. Play does not, so it tries only on Linux, and only once.
provide_pybullet() {
    if [ "$goal" = play ] && { [ -e .venv/pybullet-failed ] || ! is_linux; }; then return; fi
    if has_pybullet || install_pybullet; then return; fi
    [ "$goal" = play ] || fail "pip could not install pybullet; its message is above."
    : >.venv/pybullet-failed
    say "could not install pybullet, so Mad Stick will run on Panda3D's Bullet."
    say "to try again, delete .venv/pybullet-failed"
}

wanted= python=
if [ -n "${PYTHON:-}" ]; then
    wanted=$(identify "$PYTHON") || fail "PYTHON=$PYTHON is not Python 3.11 or later."
fi
if ! venv_is_sound; then
    # The real interpreter: with .venv activated, python3 is about to be deleted.
    python=${PYTHON:-$(find_python)}
    python=$("$python" -c 'import os, sys; print(os.path.realpath(sys.executable))')
    venv_package=$("$python" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')
    can_make_venv "$python" || packages="$packages $venv_package"
fi

if [ -n "$slow" ]; then
    # Node.js often comes from elsewhere than Debian.
    has node || packages="$packages nodejs"
    has npm || packages="$packages npm"
fi

if is_debian; then install_system_packages; fi
if [ -n "$python" ]; then make_venv; fi
if ! cmp -s pyproject.toml ".venv/ready-to-$goal"; then
    is_debian || say "this system needs its own equivalents of Debian's" $packages
    install_python_packages
fi
provide_online
provide_pybullet
if [ -n "$slow" ]; then provide_node_packages; fi
