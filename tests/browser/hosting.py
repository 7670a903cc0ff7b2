"""A web host that a test can change and break, and the few moves that the site's tests play."""

import json
import re
from contextlib import ExitStack

from playwright.sync_api import expect

from benchmarks.driver import SUB_PATH, SubPathHandler, serve
from benchmarks.driver import wait_until as wait_until

DEAL = "pyramid/617"
STATUS = "import(`./${loadingScreen.plan.app}/page/loader.js`).then((m) => m.offline.status())"


class Hosting(ExitStack):
    """Serves `folder`, apart from the files whose names end in a key of `faults`."""

    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.faults = {}  # each is called with the handler and the file's content
        self.requests = []
        hosting = self

        class Handler(SubPathHandler):
            def do_GET(self):
                self.directory = str(hosting.folder)
                path = self.path.removeprefix(f"/{SUB_PATH}")
                hosting.requests.append(path)
                for ending, fault in list(hosting.faults.items()):
                    if path.endswith(ending):
                        return fault(self, (hosting.folder / path).read_bytes())
                return super().do_GET()

            def send_header(self, keyword, value):
                if keyword != "Last-Modified":  # so that no HTTP cache can stand in for the worker
                    super().send_header(keyword, value)

        self.url = self.enter_context(serve(folder, Handler))


def send(handler, body, kind="application/octet-stream", length=None):
    handler.send_response(200)
    handler.send_header("Content-Type", kind)
    handler.send_header("Content-Length", length or len(body))
    handler.end_headers()
    handler.wfile.write(body)


def missing(handler, _content):
    handler.send_error(404)


def cut_off(handler, content):
    send(handler, content[: len(content) // 2], length=len(content))


def sign_in_page(handler, _content):
    send(handler, b"<h1>Welcome to the hotel's network</h1>", "text/html")


def waste(page):
    return page.locator('#table [data-place="waste"]')


def draw(page):
    """Turn a card of DEAL, and say which."""
    before = page.evaluate("""document.querySelector('[data-place="waste"]')?.dataset.card ?? ''""")
    page.locator('#table [data-place="stock"]').click()
    expect(waste(page)).to_have_attribute("data-card", re.compile(f"^(?!{before}$).."))
    return waste(page).get_attribute("data-card")


def offline_status(page):
    return page.evaluate(STATUS)


def wait_for_status(page, name, value=True):
    wait_until(page, f"{STATUS}.then((status) => status.{name} === {json.dumps(value)})")
