#!/bin/sh
# Installs zcampaign for this user: the app, its command, its place in the menu and the .zcampaign file type.
# `install.sh remove` takes them away again. Campaigns, backups and settings are never touched.
set -eu

here=$(dirname "$(readlink -f "$0")")
app=$HOME/.local/lib/zcampaign
link=$HOME/.local/bin/zcampaign
share=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$share/applications/zcampaign.desktop
kind=$share/mime/packages/zcampaign.xml
icon=$share/icons/hicolor/scalable/apps/zcampaign.svg

# The program, as a desktop entry must spell it. Some launchers misread quotes, so a plain path gets none.
spelt() {
    case $1 in
    *[!A-Za-z0-9/._-]*) printf '"%s"' "$(printf %s "$1" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')" ;;
    *) printf %s "$1" ;;
    esac
}

# By name, so that a campaign that was saved in the app's folder stays.
clear_app() {
    for part in zcampaign _internal desktop install.sh NOTICES.txt; do rm -rf "${app:?}/$part"; done
}

put_in() {
    mkdir -p "$app" "${link%/*}" "${entry%/*}" "${kind%/*}" "${icon%/*}"
    if [ "$here" != "$(readlink -f "$app")" ]; then
        # Copied first, so that a full disk leaves the old version working.
        draft=$(mktemp -d "$app.XXXXXX")
        trap 'rm -rf "$draft"' EXIT
        (cd "$here" && cp -RP zcampaign _internal desktop install.sh NOTICES.txt "$draft")
        clear_app
        mv "$draft"/* "$app"
    fi
    cp "$app/desktop/zcampaign.xml" "$kind"
    cp "$app/desktop/zcampaign.svg" "$icon"
    { grep -v '^Exec=' "$app/desktop/zcampaign.desktop" && printf 'Exec=%s %%f\n' "$(spelt "$app/zcampaign")"; } >"$entry"
    if [ ! -e "$link" ]; then
        ln -sf "$app/zcampaign" "$link"
    elif [ "$(readlink "$link")" != "$app/zcampaign" ]; then
        echo "$link is another copy's, and was left as it is."
    fi
    done="zcampaign is installed in $app, and is in the applications menu."
}

take_out() {
    if [ "$(readlink "$link")" = "$app/zcampaign" ]; then rm "$link"; fi
    rm -f "$entry" "$kind" "$icon"
    clear_app
    rmdir "$app" 2>/dev/null || true
    done="zcampaign is removed. Your campaigns and their backups are still there."
}

case ${1:-} in
"") put_in ;;
remove) take_out ;;
*) echo "Usage: install.sh [remove]" >&2 && exit 2 ;;
esac
if [ -d "${kind%/*}" ]; then
    update-mime-database "$share/mime" && update-desktop-database "${entry%/*}" ||
        echo "The desktop could not be told about .zcampaign files. That needs shared-mime-info and desktop-file-utils." >&2
fi
echo "$done"
