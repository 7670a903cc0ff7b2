"""Slides whatever differs between two scenes. The state changes at once; the picture catches up."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.cards import Card
from ..ui.scene import Back, Box, Cue, Face, Piece, Scene

SLIDE, DEAL_SLIDE, GATHER, SHAKE = 0.2, 0.28, 0.32, 0.32  # seconds
DEALING = 0.6  # seconds from the first card of a deal to the last
HEAD_START = 0.014  # seconds, so that the first frame after a tap already shows movement


class Track(NamedTuple):
    """A card's way to its place in the scene."""

    box: Box  # where the card starts
    look: Face | Back  # the side that is up at the start
    start: float
    end: float
    waits_unseen: bool = False
    gathered: tuple[Box, float] | None = None  # the card's box and the time, when a shuffle began


class Pose(NamedTuple):
    """A card as it is in this frame."""

    piece: Piece
    box: Box
    look: Face | Back
    turn: float = 1  # the card's apparent width as a share of the whole, during a flip


class Motion:
    def __init__(self) -> None:
        self._pieces: dict[Card, Piece] = {}
        self._tracks: dict[Card, Track] = {}
        self._shakes: dict[Card, float] = {}
        self._size: tuple[float, ...] = ()

    @property
    def moving(self) -> set[Card]:
        return self._tracks.keys() | self._shakes.keys()

    def retarget(self, scene: Scene, cues: Sequence[Cue], now: float) -> None:
        were = {pose.piece.card: pose for pose in self.poses(now)}
        before, self._pieces = self._pieces, {piece.card: piece for piece in scene.pieces}
        resized, self._size = self._size != scene.card[2:], scene.card[2:]
        kinds = {cue.kind for cue in cues}
        has_start = before or "deal" in kinds
        if scene.reduced_motion or "jump" in kinds or not (has_start and scene.pieces):
            self._tracks, self._shakes = {}, {}
            return
        if "deal" in kinds:
            self._deal(scene, now)
            return
        moved = [
            piece
            for piece in scene.pieces
            if piece.box != before[piece.card].box and (piece.shown or before[piece.card].shown)
        ]
        for order, piece in enumerate(moved):
            old = were.get(piece.card) or before[piece.card]
            if resized:  # scaling every card in every frame would be too slow
                old = old._replace(box=old.box.centred(piece.box.w, piece.box.h))
            if piece.lift == "dragged":
                self._tracks.pop(piece.card, None)
            elif "gather" in kinds:
                start = now + GATHER + 0.08 + DEALING * order / len(moved)
                track = Track(scene.source, piece.look, start, start + DEAL_SLIDE)
                self._tracks[piece.card] = track._replace(gathered=(old.box, now - HEAD_START))
            else:
                start = now - HEAD_START
                seconds = SLIDE * (0.5 if piece.lift else 1 if piece.shown else 2)
                self._tracks[piece.card] = Track(old.box, old.look, start, start + seconds)
        for cue in cues:
            if cue.kind == "shake":
                self._shake(scene, cue.place, now)

    def poses(self, now: float) -> Iterator[Pose]:
        """The cards that are away from their places, in the order to draw them."""
        self._tracks = {card: track for card, track in self._tracks.items() if now < track.end}
        self._shakes = {card: at for card, at in self._shakes.items() if now < at + SHAKE}
        waiting = None
        for card, track in self._tracks.items():
            piece = self._pieces[card]
            if now >= track.start:
                yield _between(piece, track, (now - track.start) / (track.end - track.start))
            elif track.gathered and now < track.gathered[1] + GATHER:
                box, since = track.gathered
                share = _ease_both((now - since) / GATHER)
                yield Pose(piece, box.towards(track.box, share), piece.look)
            elif not track.waits_unseen:
                waiting = waiting or Pose(piece, track.box, piece.look)  # the top of the pile
        if waiting:
            yield waiting

    def shift(self, card: Card, now: float) -> float:
        """How far a refused card is shaken to one side, in points."""
        if card not in self._shakes:
            return 0
        share = (now - self._shakes[card]) / SHAKE
        return 6 * (1 - share) * math.sin(3 * math.tau * share)

    def travelling(self, card: Card) -> bool:
        return card in self._tracks

    def _deal(self, scene: Scene, now: float) -> None:
        dealt = [piece for piece in scene.pieces if piece.shown and isinstance(piece.look, Face)]
        stock = next((piece.look for piece in scene.pieces if isinstance(piece.look, Back)), None)
        spread = DEALING * min(1, len(dealt) / 14)
        self._tracks, self._shakes = {}, {}
        for order, piece in enumerate(dealt):
            start = now + spread * order / len(dealt)
            source = scene.source.centred(piece.box.w, piece.box.h)
            track = Track(source, stock or piece.look, start, start + DEAL_SLIDE, waits_unseen=True)
            self._tracks[piece.card] = track

    def _shake(self, scene: Scene, name: str, now: float) -> None:
        """Shake the card in the named place or, if that is empty, the waste's top card."""
        place, waste = scene.control(name), scene.control("waste")
        card = (place and place.card) or (name != "stock" and waste and waste.card)
        if card:
            self._shakes[card] = now - HEAD_START


def _between(piece: Piece, track: Track, share: float) -> Pose:
    box = track.box.towards(piece.box, 1 - (1 - share) ** 3 if piece.shown else _ease_both(share))
    if type(track.look) is type(piece.look):
        return Pose(piece, box, piece.look)
    return Pose(piece, box, track.look if share < 0.35 else piece.look, _width_in_flip(share))


def _width_in_flip(share: float) -> float:
    return abs(math.cos(math.pi * min(1, share / 0.7)))


def _ease_both(share: float) -> float:
    return share * share * (3 - 2 * share)
