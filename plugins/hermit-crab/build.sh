#!/bin/sh
# Builds the library, with its pack inside, as the file that $1 names.
set -eu
here=$(dirname "$0")
output=${1:?usage: build.sh OUTPUT}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

{
    echo 'static const WdFile FILES[] = {'
    (cd "$here/pack" && find . -type f ! -name '.*' | LC_ALL=C sort) | while read -r file; do
        echo "{sizeof(WdFile), WD_TEXT(\"${file#./}\"), WD_TEXT("
        od -An -v -to1 "$here/pack/$file" | sed -E 's/ +([0-7]{3})/\\\1/g; s/ *$/"/; s/^/"/'
        echo ')},'
    done
    echo '};'
} >"$scratch/pack.h"

"${CC:-cc}" -std=c11 -O2 -Wall -Wextra -Werror -shared -fPIC -fvisibility=hidden \
    -I "$here/../../plugin-api/include" -I "$scratch" "$here/crab.c" -o "$output"
