#!/bin/sh
# new-env.sh PYTHON FOLDER makes a virtual environment with pip.
set -e
if ! "$1" -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
    echo "Parlour needs Python 3.11 or later. Name one like this: make run PYTHON=python3.12" >&2
    exit 2
fi
# Debian and Ubuntu ship this part of Python separately.
if ! "$1" -c 'import ensurepip' 2>/dev/null; then
    package=$("$1" -c 'import sys; print("python%d.%d-venv" % sys.version_info[:2])')
    if ! sh "$(dirname "$0")/apt-install.sh" "$package"; then
        echo "This Python cannot make virtual environments. Install the package $package, and try again." >&2
        exit 2
    fi
fi
"$1" -m venv --clear "$2"
