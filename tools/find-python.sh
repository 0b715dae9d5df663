#!/bin/sh
# find-python.sh 3.14 prints the path of that Python, and installs one if the machine has none.
version=$1
own=$PWD/.envs/python-$version

try() { "$@" -c 'import sys; print(sys.executable)' 2>/dev/null && exit; }

try "python$version"
try env PYENV_VERSION="$(pyenv latest "$version" 2>/dev/null)" "python$version"
try "$own/bin/python"
if command -v micromamba >/dev/null; then
    micromamba create --quiet --yes --prefix "$own" --channel conda-forge "python=$version" >&2
    try "$own/bin/python"
fi
.envs/uv/bin/uv python install --no-bin "$version" >&2 && .envs/uv/bin/uv python find --managed-python "$version" && exit
echo "Python $version could not be found or installed." >&2
exit 2
