#!/bin/sh
# Double-click this to open the workbench. New campaigns go in Documents/overcrit.
# Given a campaign's folder, it opens that one.
here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd) || exit 1
if [ $# -eq 0 ]; then
	# Campaigns that are in the usual place stay there. Else a Linux desktop is asked, for it may call the folder otherwise.
	campaigns=$HOME/Documents/overcrit
	if [ ! -d "$campaigns" ] && documents=$(xdg-user-dir DOCUMENTS 2>/dev/null) && [ "${documents%/}" != "$HOME" ]; then
		campaigns=$documents/overcrit
	fi
	mkdir -p "$campaigns" && cd "$campaigns" || exit 1
fi
exec "$here/overcrit" edit "$@"
