#!/usr/bin/env bash
# Installs the system packages that some jobs lack, saying so first. Usage: needs.sh JOB...
set -euo pipefail

debian_packages() {
  case $1 in
    compiler) echo gcc libc6-dev make ;;
    languages) echo gcc g++ libc6-dev make default-jdk-headless python3 ;;
    confining) echo bubblewrap ;;
    window)
      echo gcc libc6-dev pkg-config libgl1-mesa-dev libgl1-mesa-dri \
        libxcursor-dev libxrandr-dev libxinerama-dev libxi-dev libxxf86vm-dev
      ;;
    desktop)
      echo xvfb openbox xdotool xclip wmctrl imagemagick libgl1-mesa-dri x11-utils \
        dbus xdg-desktop-portal xdg-desktop-portal-gtk
      ;;
    packaging) echo dpkg-dev zip xz-utils gcc-mingw-w64-x86-64 ;;
    installing)
      echo xdg-utils libglib2.0-bin desktop-file-utils shared-mime-info appstream unzip strace lintian man-db
      ;;
    paper) echo poppler-utils fonts-dejavu-core ;;
    measuring) echo time ;;
    wine) echo wine wine64 ;;
    drawing) echo librsvg2-bin imagemagick ;;
    *)
      echo "needs.sh: unknown job $1" >&2
      exit 2
      ;;
  esac
}

as_root() {
  echo "Installing system packages, with: $*" >&2
  if [ "$(id -u)" = 0 ]; then
    "$@"
  else
    sudo "$@"
  fi
}

can_build() {
  local job=$1
  command -v cc >/dev/null || return 1
  [ "$job" = compiler ] || pkg-config --exists gl x11 xcursor xrandr xinerama xi xxf86vm 2>/dev/null
}

is_installed() {
  dpkg-query -W -f '${Status}\n' "$1" 2>/dev/null | grep -q 'ok installed'
}

install_on_mac() {
  if ! xcode-select -p >/dev/null 2>&1; then
    echo "Installing Apple's command-line tools. Run this again when they are in." >&2
    xcode-select --install
    exit 1
  fi
}

install_with_apt() {
  local job packages package
  local missing=()
  for job in "$@"; do
    packages=$(debian_packages "$job")
    for package in $packages; do
      is_installed "$package" || missing+=("$package")
    done
  done
  if [ ${#missing[@]} -gt 0 ]; then
    echo "These are missing: ${missing[*]}" >&2
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
      apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
  fi
}

install_bubblewrap() {
  if command -v bwrap >/dev/null || [ "$(uname)" != Linux ]; then
    return 0
  elif command -v dnf >/dev/null; then
    as_root dnf install -y bubblewrap
  elif command -v pacman >/dev/null; then
    as_root pacman -S --needed --noconfirm bubblewrap
  else
    echo "To mark a class, please install bubblewrap." >&2
  fi
}

install_without_apt() {
  local job=$1
  if [ "$job" = confining ]; then
    install_bubblewrap
  elif [ "$job" != compiler ] && [ "$job" != window ]; then
    echo "Only apt can be driven for this. If it fails, install the like of: $(debian_packages "$job")" >&2
  elif can_build "$job" || [ "$(uname)" != Linux ]; then
    return 0
  elif command -v dnf >/dev/null; then
    as_root dnf install -y gcc pkgconf mesa-libGL-devel mesa-dri-drivers \
      libXcursor-devel libXrandr-devel libXinerama-devel libXi-devel libXxf86vm-devel
  elif command -v pacman >/dev/null; then
    as_root pacman -S --needed --noconfirm gcc pkgconf mesa libxcursor libxrandr libxinerama libxi libxxf86vm
  else
    echo "Please install the like of: $(debian_packages "$job")" >&2
    exit 1
  fi
}

if [ "$(uname)" = Darwin ]; then
  install_on_mac
elif command -v apt-get >/dev/null; then
  install_with_apt "$@"
else
  for job in "$@"; do
    install_without_apt "$job"
  done
fi
