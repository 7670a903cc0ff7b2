"""Measures the computer player natively and in Chromium, with the same code on the same deals.

python -m benchmarks.solvers [--site FOLDER] [any arguments of `summit strength`]
"""

import json
import platform
from argparse import ArgumentParser, Namespace
from pathlib import Path

from playwright.sync_api import Page

from game.commands import measuring, strength
from game.core.cards import InputError

from .driver import browser_on, wait_until_playable

# The site ships without the commands, so the page is handed the measuring code.
RUN = """([source, call]) => {
    const names = pyodide.toPy({ __name__: "measuring", __package__: "game.commands" });
    pyodide.runPython(source, { globals: names });
    return pyodide.runPython(`import json; json.dumps(${call})`, { globals: names });
}"""


def in_page(page: Page, key: str, args: Namespace) -> measuring.Figures:
    source = Path(measuring.__file__).read_text("utf-8")
    call = f"measure({key!r}, {args.demos}, {args.hints}, {args.solves}, {args.seconds})"
    figures: measuring.Figures = json.loads(page.evaluate(RUN, [source, call]))
    if figures["solver"]:
        figures["solver"]["whole heap MB"] = round(
            page.evaluate("pyodide._module.HEAP8.length") / 1e6
        )
    return figures


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    strength.add_arguments(parser)
    parser.add_argument("--site", type=Path, help="a site that is already built")
    parser.set_defaults(demos=0, hints=5, solves=5)
    args = parser.parse_args()
    print(f"{platform.python_implementation()} {platform.python_version()}", flush=True)
    try:
        strength.run(args)
    except InputError as error:
        parser.error(str(error))
    with browser_on(args.site) as (browser, url, _):
        print(f"Chromium {browser.version}")
        for rules in strength.chosen(args):
            with browser.new_context(service_workers="block") as context:
                page = context.new_page()
                page.goto(f"{url}#{rules.key}/1", wait_until="commit")
                wait_until_playable(page)
                figures = in_page(page, rules.key, args)
            strength.show(rules, figures, args)


if __name__ == "__main__":
    main()
