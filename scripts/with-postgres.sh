#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL set to a throwaway server from Debian's PostgreSQL.
# It also installs PgBouncer and OpenSSL, which the tests put in front of that server.
set -euo pipefail

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
# PostgreSQL refuses to run as root.
as_owner() { if [ "$(id -u)" = 0 ]; then (cd / && runuser -u postgres -- "$@"); else "$@"; fi; }

if ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null || [ ! -x /usr/sbin/pgbouncer ] || ! command -v openssl >/dev/null; then
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq postgresql pgbouncer openssl
fi
bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -1)
port=$(node -e "const s=net.createServer().listen(0,'127.0.0.1',()=>{process.stdout.write(String(s.address().port));s.close()})")
folder=$(as_owner env TMPDIR=/tmp mktemp -d)
trap 'as_owner "$bin/pg_ctl" -D "$folder/data" -m immediate stop >/dev/null || true; rm -rf "$folder"' EXIT

as_owner "$bin/initdb" -D "$folder/data" -U thrifty -A trust -E UTF8 --no-locale --no-sync >/dev/null
as_owner "$bin/pg_ctl" -D "$folder/data" -l "$folder/log" -o "-p $port -h 127.0.0.1 -k $folder" -w start >/dev/null
TEST_DATABASE_URL="postgres://thrifty@127.0.0.1:$port/postgres" "$@"
