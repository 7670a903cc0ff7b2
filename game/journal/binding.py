"""Binding loose attempts into volumes, and reading them out again."""

from collections.abc import Iterator
from itertools import groupby

from . import codec
from .copies import Copy, merged
from .entries import Entry
from .index import Index, settlement
from .pages import ATTEMPT, BEST, VOLUME, Pages, new_name, subject

LOOSE = 30  # so many of the latest attempts stay loose, and so many of the latest endings
VOLUME_SIZE = 200_000  # characters, after which another is begun


def bind(
    pages: Pages, index: Index, entries: dict[str, Entry], now: int
) -> tuple[dict[str, str], list[str]]:
    """Bring the index up to date with some entries that it does not have in its volumes.

    Returns the pages that hold them all, and those of the index's own that these replace.
    """
    unsettled = index.unsettled(entries.values())
    settled = set(index.held)
    for turn, entry in unsettled[:-LOOSE]:
        index.settle(turn, entry)
        settled.add(entry.id)

    by_age = sorted(entries.values(), key=lambda entry: (min(entry.touched, now), entry.id))
    staying = {entry.id for entry in by_age[-LOOSE:]} | {e.id for _, e in unsettled[-LOOSE:]}
    # One from the future would carry the horizon with it, and make every new game look old.
    staying |= {entry.id for entry in by_age if entry.began > now}
    index.loose = sorted(staying)
    written = {new_name(ATTEMPT, i): codec.write_lines(entries[i].copies) for i in staying}

    leaving = [entry for entry in by_age if entry.id not in staying]
    replaced = index.volumes[-1:] if leaving else []
    lines = [pages.read(name) for name in replaced]
    index.volumes = [name for name in index.volumes if name not in replaced]
    size = sum(map(len, lines))
    for entry in leaving:
        if size > VOLUME_SIZE:
            written[_add_volume(index)] = "\n".join(lines)
            lines, size = [], 0
        index.file(entry, len(index.volumes))
        lines.append(codec.write_lines(entry.copies))
        size += len(lines[-1])
    if lines:
        written[_add_volume(index)] = "\n".join(lines)

    for attempt, entry in entries.items():
        index.held.pop(attempt, None)
        if attempt in settled and (attempt in staying or attempt in index.waiting):
            index.held[attempt] = settlement(entry)
    replaced += _keep_the_best(pages, index, entries, written)
    return written, replaced


def _add_volume(index: Index) -> str:
    index.volumes.append(new_name(VOLUME))
    return index.volumes[-1]


def _keep_the_best(
    pages: Pages, index: Index, entries: dict[str, Entry], written: dict[str, str]
) -> list[str]:
    """Each high score also has a small page, which both stores keep. Returns those now spare."""
    tops = (top for summary in index.summaries.values() for top in summary.highs.values())
    best = {high.id for top in tops for high in top}
    for attempt in best & entries.keys():
        written[new_name(BEST, attempt)] = codec.write_lines(entries[attempt].copies)
    known = (name for name in index.covers if name in pages.names(BEST))
    return [name for name in known if subject(name) not in best or subject(name) in entries]


def copies_in(pages: Pages, name: str, attempt: str = "") -> list[Copy]:
    """Those on a page, or only one attempt's. A line that is damaged is set aside."""
    text = pages.read(name)
    lines = text.split("\n") if attempt in text else []
    copies, damaged = codec.read_lines(line for line in lines if attempt in line)
    pages.set_aside(damaged)
    return [copy for copy in copies if attempt in ("", copy.id)]


def latest_first(pages: Pages, index: Index) -> Iterator[list[Copy]]:
    """Each bound attempt's copies. One that was taken up again comes once for each binding."""
    for name in reversed(index.volumes):
        lines = reversed(pages.read(name).split("\n"))
        copies = (copy for line in lines for copy in codec.read_lines([line])[0])
        for _, group in groupby(copies, key=lambda copy: copy.id):
            yield list(merged(group).values())
