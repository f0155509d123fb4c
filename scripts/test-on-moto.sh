#!/usr/bin/env bash
# Runs jest against moto, a second DynamoDB engine, so that a fault in our own layer cannot hide.
set -euo pipefail
cd "$(dirname "$0")/.."

PATH="$PATH:$PWD/.cache/moto/bin"
if ! command -v moto_server >/dev/null; then
  if ! command -v micromamba >/dev/null; then
    echo 'Install moto 5 (moto_server), or micromamba so that this script can.' >&2
    exit 1
  fi
  micromamba create --yes --quiet --prefix "$PWD/.cache/moto" --channel conda-forge 'moto=5'
fi

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => (console.log(String(s.address().port)), s.close()))')
mkdir -p .cache
moto_server -H 127.0.0.1 -p "$port" >.cache/moto.log 2>&1 &
trap "kill $!" EXIT
export DYNAMODB_ENDPOINT="http://127.0.0.1:$port"
curl --silent --show-error --output /dev/null --noproxy '*' --retry 60 --retry-delay 1 --retry-connrefused \
  "$DYNAMODB_ENDPOINT/moto-api/" 2>/dev/null

# moto copies the whole table for each transaction, so a test of many gifts is slow there. The panel
# of 50 guests, and outside tips, which make no new kind of write, run only when they are named.
if [ $# -eq 0 ]; then
  set -- functions/{store,ledger,fold/fold,payments/settle} infra/local/dynamodb/engine \
    --testPathIgnorePatterns panel-gifts outside-tips
fi
npx jest --runInBand --testTimeout 300000 "$@"
