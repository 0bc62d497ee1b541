#!/usr/bin/env bash
# expect_output.sh FILE COMMAND...: passes if the command succeeds and prints exactly the file.
set -euo pipefail
"${@:2}" | diff -u "$1" -
