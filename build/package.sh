#!/usr/bin/env bash
# Writes the packages to dist/. It builds in a copy of the source, so no tracked file changes.
set -euo pipefail
umask 022
root=$(cd "$(dirname "$0")/.." && pwd)
dist=$root/dist
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# detail prints a value from FyneApp.toml, without its quotes.
detail() { sed -n "s/^ *$1 *= *\"\{0,1\}\([^\"]*\)\"\{0,1\} *\$/\1/p" "$root/FyneApp.toml"; }
name=$(detail Name)
id=$(detail ID)
version=$(detail Version)
build=$(detail Build)
base=find-a-path-$version
date=$(git -C "$root" log -1 --format=%cs 2>/dev/null || date +%F)

# fill copies a template, with the app's details in place of @NAME@ and the like.
fill() {
  mkdir -p "$(dirname "$2")"
  sed -e "s/@NAME@/$name/g; s/@ID@/$id/g; s/@VERSION@/$version/g; s/@BUILD@/$build/g; s/@DATE@/$date/g" \
    -e "s/@VERSION_NUMBERS@/${version//./,},$build/g" "$1" >"$2"
}

# programs builds both into a folder. Any further arguments are the app's linker flags.
programs() {
  local into=$1
  shift
  CGO_ENABLED=1 go build -trimpath -ldflags "-s -w $*" -o "$into/" ./cmd/mazeapp
  CGO_ENABLED=0 go build -trimpath -ldflags "-s -w" -o "$into/" ./cmd/mazecli
}

# for_gradescope puts in a folder the mazecli that goes into an autograder. It is packed, as it is only ever data here.
for_gradescope() {
  local static=$work/mazecli-linux-amd64
  if [ ! -f "$static.gz" ]; then
    CGO_ENABLED=0 GOOS=linux GOARCH=amd64 go build -trimpath -ldflags "-s -w" -o "$static" ./cmd/mazecli
    gzip -9n "$static"
  fi
  mkdir -p "$1"
  install -m644 "$static.gz" "$1/"
}

# linked_modules prints the name and the folder of Go, and of each module that is linked in.
linked_modules() {
  local format='{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}'
  echo "Go $(go env GOROOT)"
  {
    CGO_ENABLED=1 go list -deps -f "$format" ./cmd/...
    CGO_ENABLED=0 GOOS=linux GOARCH=amd64 go list -deps -f "$format" ./cmd/mazecli
  } | sort -u
}

# licences_in lists the licence files in a folder, down to a depth.
licences_in() {
  local folder=$1
  local depth=$2
  find "$folder/" -maxdepth "$depth" -type f ! -name '*.go' ! -path '*/testdata/*' \
    \( -iname 'licen[cs]e*' -o -iname 'copying*' -o -iname 'unlicense*' -o -name 'NOTICE*' \
    -o -path '*/gofont/ttfs/README' \) | sort
}

# notices prints the licences of the linked modules, and of the C code and fonts inside them.
notices() {
  echo "$name $version contains the following software, each under the licence that follows its name."
  linked_modules | while read -r module folder; do
    if [ "$module" = Go ]; then
      files=$(licences_in "$folder" 1)
      # Debian keeps Go's licence elsewhere.
      [ -n "$files" ] || files=$(ls /usr/share/doc/golang-*-go/copyright | head -1)
    else
      files=$(licences_in "$folder" 4)
    fi
    if [ -z "$files" ]; then
      echo "package.sh: found no licence for $module" >&2
      exit 1
    fi
    while read -r file; do
      printf '\n\n======== %s: %s\n\n' "$module" "${file#"$folder"/}"
      cat "$file"
    done <<<"$files"
  done
}

extras() {
  mkdir -p "$1/samples/bugs"
  cp samples/*.maze "$1/samples/"
  cp samples/bugs/*.maze "$1/samples/bugs/"
  cp -R samples/assignments samples/starters "$1/samples/"
  cp -R docs/. "$1/" # all of them, as they link to each other and to their pictures
}

desktop_files() {
  fill build/linux/app.desktop "$1/applications/$id.desktop"
  fill build/linux/mime.xml "$1/mime/packages/$id.xml"
  for size in 16 32 48 128 256; do
    install -Dm644 "internal/platform/icon/icon-$size.png" "$1/icons/hicolor/${size}x$size/apps/$id.png"
  done
  install -Dm644 internal/platform/icon/icon.png "$1/icons/hicolor/512x512/apps/$id.png"
  install -Dm644 internal/platform/icon/icon.svg "$1/icons/hicolor/scalable/apps/$id.svg"
}

linux_tarball() {
  local top=$work/$base
  programs "$top"
  [ "$(go env GOARCH)" = amd64 ] || for_gradescope "$top" # on amd64, its own mazecli will do
  extras "$top"
  desktop_files "$top/share"
  notices >"$top/NOTICES.txt"
  fill build/linux/install.sh "$top/install.sh"
  chmod +x "$top/install.sh"
  tar -C "$work" --owner=0 --group=0 --sort=name -cJf "$dist/$base-linux-$(go env GOARCH).tar.xz" "$base"
}

debian_docs() {
  local docs=$1/doc/find-a-path
  local pages=$1/man/man1
  if ! head -1 build/linux/changelog | grep -qF "($version)"; then
    echo "package.sh: build/linux/changelog does not begin with version $version" >&2
    exit 1
  fi
  extras "$docs"
  cp "$work/$base/NOTICES.txt" build/linux/changelog "$docs/"
  fill build/linux/copyright "$docs/copyright"
  fill build/linux/mazeapp.1 "$pages/mazeapp.1"
  SOURCE_DATE_EPOCH=$(date -ud "$date" +%s) go run -trimpath -tags manual ./cmd/mazecli "$pages"
  gzip -9n "$docs/changelog" "$pages"/*.1
}

# debian_package takes the app from the tarball's folder.
debian_package() {
  local top=$work/deb arch depends
  arch=$(dpkg --print-architecture)
  install -Dm755 -t "$top/usr/bin" "$work/$base/mazeapp"
  # Debian does not accept a static program, as the tarball's mazecli is.
  CGO_ENABLED=1 go build -trimpath -ldflags "-s -w -linkmode=external" -o "$top/usr/bin/" ./cmd/mazecli
  for_gradescope "$top/usr/share/find-a-path"
  desktop_files "$top/usr/share"
  fill build/linux/metainfo.xml "$top/usr/share/metainfo/$id.metainfo.xml"
  debian_docs "$top/usr/share"
  mkdir -p "$top/usr/share/bash-completion/completions" "$work/debian"
  "$top/usr/bin/mazecli" completion bash >"$top/usr/share/bash-completion/completions/mazecli"

  touch "$work/debian/control"
  depends=$(cd "$work" && dpkg-shlibdeps -O "$top"/usr/bin/* 2>/dev/null | sed 's/^shlibs:Depends=//')
  fill build/linux/control "$top/DEBIAN/control"
  sed -i "s/@ARCH@/$arch/; s/@DEPENDS@/$depends/; s/@SIZE@/$(du -sk "$top/usr" | cut -f1)/" "$top/DEBIAN/control"
  (cd "$top" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
  dpkg-deb --root-owner-group --build "$top" "$dist/find-a-path_${version}_$arch.deb" >/dev/null
}

windows_zip() (
  local top=$work/windows/$base
  export GOOS=windows GOARCH=amd64 CC=x86_64-w64-mingw32-gcc
  fill build/windows/app.rc "$work/app.rc"
  x86_64-w64-mingw32-windres -I internal/platform/icon -I build/windows -O coff \
    -o cmd/mazeapp/resources_windows_amd64.syso "$work/app.rc"
  programs "$top" -H windowsgui
  for_gradescope "$top"
  extras "$top"
  {
    notices
    printf '\n\n======== The MinGW-w64 runtime\n\n'
    cat /usr/share/doc/mingw-w64-common/copyright
  } >"$top/NOTICES.txt"
  cd "$work/windows" && zip -qrX "$dist/$base-windows-amd64.zip" "$base"
)

mac_app() {
  local top=$work/$base
  local contents=$top/$name.app/Contents
  programs "$contents/MacOS"
  mv "$contents/MacOS/mazecli" "$top/"
  extras "$top"
  fill build/darwin/Info.plist "$contents/Info.plist"
  for_gradescope "$contents/Resources"
  for_gradescope "$top"
  sips -s format icns internal/platform/icon/icon.png --out "$contents/Resources/icon.icns" >/dev/null
  notices | tee "$top/NOTICES.txt" >"$contents/Resources/NOTICES.txt"
  codesign --force --sign - "$top/$name.app"
  cp -R "$top/$name.app" "$dist/"
  ditto -c -k --keepParent "$top" "$dist/$base-macos-$(go env GOARCH).zip"
}

"$root/build/needs.sh" window packaging
rm -rf "$dist"
mkdir -p "$dist" "$work/source"
sources=(FyneApp.toml go.mod go.sum algo build cmd docs gui internal model samples)
tar -C "$root" -cf - "${sources[@]}" | tar -C "$work/source" -xf -
cd "$work/source"
go generate ./internal/platform/appinfo

if [ "$(uname)" = Darwin ]; then
  mac_app
  (cd "$dist" && shasum -a 256 ./*.zip >SHA256SUMS)
else
  linux_tarball
  debian_package
  windows_zip
  (cd "$dist" && sha256sum -- *.deb *.tar.xz *.zip >SHA256SUMS)
fi
ls -l "$dist"
