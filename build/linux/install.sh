#!/bin/sh
# Adds @NAME@ to this user's menu, and has it open .maze files. It needs no root.
# The programs stay in this folder, so run it again if you move them. To undo it: install.sh --remove
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=applications/@ID@.desktop

each_file() { (cd "$here/share" && find . -type f); }

case ${1:-} in
  "")
    each_file | while read -r file; do
      mkdir -p "$data/$(dirname "$file")"
      cp "$here/share/$file" "$data/$file"
    done
    # A desktop entry escapes these twice over: once for the argument, and once for the file.
    program=$(printf '%s' "$here/mazeapp" | sed -e 's/[\\"`$]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    grep -v '^Exec=' "$here/share/$entry" >"$data/$entry"
    printf 'Exec="%s" %%f\n' "$program" >>"$data/$entry"
    outcome="is in your menu, and opens .maze files"
    ;;
  --remove)
    each_file | while read -r file; do rm -f "$data/$file"; done
    outcome="is out of your menu. You can delete this folder"
    ;;
  *)
    echo "Usage: install.sh [--remove]" >&2
    exit 2
    ;;
esac

if ! update-mime-database "$data/mime" 2>/dev/null; then
  echo "update-mime-database did not run, so double-clicking a .maze file may not work." >&2
fi
update-desktop-database "$data/applications" 2>/dev/null || true
echo "@NAME@ $outcome."
