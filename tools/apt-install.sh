#!/bin/sh
# Installs Debian packages where that needs no password, and fails quietly elsewhere.
command -v apt-get >/dev/null || exit 1
as_root=
[ "$(id -u)" = 0 ] || as_root="sudo -n"
$as_root true 2>/dev/null || exit 1
echo "Installing $*"
$as_root apt-get update -qq &&
    $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
