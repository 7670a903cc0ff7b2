# /// script
# dependencies = ["pygame-ce", "fontpkg-barlow"]
# ///
"""Summit Solitaire starts here: on its own site, on pygbag's page, and on the desktop.

On the desktop this opens a window; see --help for the rest. pygbag's runtime installs only the
packages that are listed above, and cannot read a version after their names.
"""

import sys


async def main(page: object = None) -> None:
    """Play in a browser: on the site's `page`, which steps this itself, or on pygbag's canvas."""
    from game.play import loop  # not at the top, since most commands run without pygame

    if page is None:
        from game.host.canvas import CanvasHost

        await loop.run(CanvasHost())
    else:
        from game.host.browser import BrowserHost

        await loop.run(BrowserHost(page))


if __name__ == "__main__":
    if sys.platform == "emscripten":
        import asyncio  # not at the top, where it would be a quarter of a command's start-up

        asyncio.run(main())  # pygbag's returns at once, so nothing may follow it
    else:
        from game.commands import cli

        sys.exit(cli.main())
