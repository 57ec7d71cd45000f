#!/bin/sh
# Backs up the server of compose.yaml into a folder. Only if that has worked, it deletes the backups
# there that are over a week old.
set -eu
umask 077
mkdir -p "${1:?Name the folder for the backups.}"
folder=$(cd "$1" && pwd)
cd "$(dirname "$0")/.."

docker compose exec -T doedle sh -c 'rm -f /tmp/backup.db && doedle backup /tmp/backup.db'
docker compose cp doedle:/tmp/backup.db "$folder/doedle-$(date +%F-%H%M%S).db"
docker compose exec -T doedle rm /tmp/backup.db
find "$folder" -name 'doedle-*.db' -mtime +6 -delete
