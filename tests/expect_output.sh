#!/usr/bin/env bash
# expect_output.sh FILE COMMAND...: passes if the command succeeds and prints exactly the file, but for Windows' line ends.
set -euo pipefail
${NQUEENS_WRAPPER:-} "${@:2}" | diff -u --strip-trailing-cr "$1" -
