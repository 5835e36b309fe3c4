#!/usr/bin/env bash
# Fails if an exported Go name of a released commit has been removed, or changed so that its users would break.
# It writes only to a temporary folder. Usage: compatible.sh APIDIFF COMMIT
set -euo pipefail
apidiff=$1
release=$2
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# The ci tag lets gui compile without X11 headers, and -trimpath lets the copy share the build cache between runs.
GOFLAGS="$(go env GOFLAGS) -tags=ci -trimpath"
export GOFLAGS

if ! git cat-file -e "$release^{commit}" 2>/dev/null; then
  echo "This clone lacks the released commit $release. If it is shallow, run: git fetch --unshallow" >&2
  exit 1
fi
mkdir "$work/release"
git archive "$release" | tar -C "$work/release" -xf -

libraries=$(go -C "$work/release" list -f '{{if ne .Name "main"}}{{.ImportPath}}{{end}}' ./...)
promised=$(grep -Ev '/internal(/|$)' <<<"$libraries")

# breaks_in prints how a package of today breaks one of the release. apidiff succeeds whatever it finds.
breaks_in() {
  local released=$1
  local today=$2
  (cd "$work/release" && "$apidiff" -allow-internal -w "$work/api" "$released") || return 1
  "$apidiff" -allow-internal -incompatible "$work/api" "$today" ||
    echo "- the package is gone, or does not compile"
}

# only_about keeps the breaks in some types and their methods. Callers cannot name an internal package,
# so a method is not broken if the only change is in the folder of a type that it mentions.
only_about() {
  local types=$1
  sed -E -n -e 's|findapath/internal/[a-z/]*\.||g' \
    -e '/changed from (.*) to \1$/d' \
    -e "/^- (\(\*)?($types|the package)[.):, ]/p"
}

status=0
report() {
  local subject=$1
  local breaks=$2
  if [ -z "$breaks" ]; then
    echo "$subject keeps what $release released"
    return
  fi
  printf '%s breaks what %s released:\n%s\n' "$subject" "$release" "$breaks" >&2
  status=1
}

for package in $promised; do
  breaks=$(breaks_in "$package" "$package")
  report "$package" "$breaks"
done

# apidiff does not follow a type into another package, but callers can reach these through algo.Result.Log.
breaks=$(breaks_in findapath/internal/oplog findapath/internal/oplog | only_about 'Log|Event|Op')
report "algo.Result.Log" "$breaks"
breaks=$(breaks_in findapath/internal/metric findapath/internal/search/metric | only_about Move)
report "The Move of an event in algo.Result.Log" "$breaks"

exit $status
