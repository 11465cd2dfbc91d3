#!/bin/sh
# Double-click this file to play. It sets Hopbox up the first time, and opens the browser.

for python in python3 python3.14 python3.13 python3.12 python3.11; do
    found=$(command -v "$python") || continue
    # Apple's own is too old, and running it offers to install the developer tools.
    [ "$found" = /usr/bin/python3 ] && [ "$(uname)" = Darwin ] && continue
    if "$found" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$found" "$(dirname "$0")/tools/launch.py" "$@"
    fi
done
echo "Hopbox needs Python 3.11 or later. Install it, then double-click this file again."
echo "Hopbox necesita Python 3.11 o posterior. Tras instalarlo, haz doble clic otra vez."
echo "https://www.python.org/downloads/"
exit 1
