"""Compress a zip file again, in place, with libdeflate: its output is 4% smaller than zlib's.

This is a script for the build's own Python (tools.python), so it imports nothing of ours.
"""

import sys
from zipfile import ZIP_DEFLATED, ZipFile

from deflate import deflate_compress  # type: ignore[import-not-found]


class Compressor:
    """Stands in for zlib's compressor object, for a member that is written in one piece."""

    def compress(self, content: bytes) -> bytes:
        return bytes(deflate_compress(content, 12))

    def flush(self) -> bytes:
        return b""


if __name__ == "__main__":
    with ZipFile(sys.argv[1]) as archive:
        members = [(entry, archive.read(entry)) for entry in archive.infolist()]
    with ZipFile(sys.argv[1], "w") as archive:
        for entry, content in members:
            entry.compress_type = ZIP_DEFLATED
            with archive.open(entry, "w") as member:
                member._compressor = Compressor()  # type: ignore[attr-defined]
                member.write(content)
