#!/bin/sh
# Installs the programs that the tests drive: a browser, and PostgreSQL and Caddy where that is possible.
# With --other-browsers, also WebKit, a display for it, and Firefox.
apt_install() { sh "$(dirname "$0")/apt-install.sh" "$@"; }

if ! command -v chromium-headless-shell >/dev/null; then
    # Ubuntu's Chromium is a snap, which Playwright cannot drive.
    { grep -qs '^ID=debian' /etc/os-release && apt_install chromium-headless-shell fonts-dejavu-core; } ||
        command -v chromium >/dev/null || .venv/bin/playwright install chromium || exit 1
fi

if ! command -v initdb >/dev/null && ! ls /usr/lib/postgresql/*/bin/initdb >/dev/null 2>&1; then
    apt_install postgresql || echo "PostgreSQL could not be installed here, so its tests will be skipped."
fi

if ! command -v caddy >/dev/null; then
    if apt_install caddy; then
        # Debian's package starts a web server of its own, which the tests do not need.
        $([ "$(id -u)" = 0 ] || echo sudo -n) systemctl disable --now caddy 2>/dev/null
    else
        echo "Caddy could not be installed here, so its test will be skipped."
    fi
fi

if [ "${1-}" = --other-browsers ] && ! { command -v WebKitWebDriver && command -v Xvfb && command -v firefox-esr; } >/dev/null; then
    apt_install webkit2gtk-driver xvfb firefox-esr ||
        { echo "These tests need Debian's webkit2gtk-driver, xvfb and firefox-esr, which could not be installed."; exit 1; }
fi
