#!/bin/sh
# Double-click this to open the workbench. New campaigns go in Documents/overcrit.
# Given a campaign's folder, it opens that one.
program=$(cd "$(dirname "$0")" && pwd)/overcrit
if [ $# -eq 0 ]; then
	mkdir -p "$HOME/Documents/overcrit" && cd "$HOME/Documents/overcrit" || exit 1
fi
exec "$program" edit "$@"
