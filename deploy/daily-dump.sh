#!/bin/sh
# Dumps the database that the PG… variables name into the folder $1, once a day, and keeps the newest BACKUP_DAYS dumps.
set -eu
[ "$BACKUP_DAYS" -gt 0 ] || exit 0
umask 077
cd "$1"
file="postern-$(date -u +%F).dump"
[ ! -e "$file" ] || exit 0
trap 'rm -f partial' EXIT
pg_dump --format=custom --file=partial
mv partial "$file"
printf '%s\n' postern-????-??-??.dump | sort -r | tail -n "+$((BACKUP_DAYS + 1))" | xargs -r rm
echo "Saved $file"
