#!/bin/sh
# Makes sure that the browser tests have the programs they need.
set -eu
has() { command -v "$1" >/dev/null; }
debian_root() { [ "$(id -u)" = 0 ] && has apt-get; }

# $CHROMIUM, one on PATH, Debian's (as root), or else Playwright's own download.
if [ -z "${CHROMIUM:-}" ] && ! has chromium-headless-shell && ! has chromium && ! has chromium-browser && ! has google-chrome; then
  if debian_root; then
    apt-get update -qq
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-inter fonts-noto-cjk >/dev/null
  else
    npx playwright install chromium
  fi
fi

# Debian's nginx is unpacked and not installed, which would start it on port 80.
mkdir -p bin
if [ ! -x bin/nginx ]; then
  if found=$(PATH="$PATH:/usr/sbin" command -v nginx); then
    ln -sf "$found" bin/nginx
  elif has apt-get; then
    if debian_root; then apt-get update -qq; fi
    unpacked=$(mktemp -d)
    (cd "$unpacked" && apt-get download -qq nginx && dpkg -x nginx_*.deb .)
    mv "$unpacked/usr/sbin/nginx" bin/nginx
    rm -r "$unpacked"
  elif has brew; then
    brew install --quiet nginx
    ln -sf "$(command -v nginx)" bin/nginx
  fi
fi
[ -x bin/nginx ] || { echo "The checks need nginx on PATH."; exit 1; }
has openssl || { echo "The checks need openssl on PATH."; exit 1; }
