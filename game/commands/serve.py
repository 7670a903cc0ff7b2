"""`summit serve`: build the site and serve it on localhost."""

from argparse import ArgumentParser, Namespace
from contextlib import suppress
from pathlib import Path
from socketserver import TCPServer

from ..core.cards import InputError
from . import build

# A browser stores each port's scores separately, so always try the same ports in the same order.
PORTS = range(8000, 8020)


def add_arguments(parser: ArgumentParser) -> None:
    build.add_arguments(parser)
    parser.add_argument("--port", type=int, help="default: 8000, or the next that is free")


def run(args: Namespace) -> None:
    # Listening comes first, so that a busy port is not found out after a long build.
    with listen(args.out, args.port) as server:
        build.run(args)
        print(f"Play at http://localhost:{server.server_address[1]}/ (Ctrl+C stops)", flush=True)
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def listen(folder: Path, chosen: int | None) -> TCPServer:
    for port in PORTS if chosen is None else [chosen]:
        try:
            server: TCPServer = build.web("server").Server(folder.absolute(), port)
        except (OSError, OverflowError) as error:
            problem = f"Cannot listen on port {port}: {error}"
        else:
            return server
    raise InputError(f"{problem}. Choose another with --port.")
