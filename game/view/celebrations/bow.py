"""Montana's win: the four ribbons bow in turn and then together, and each rises in a sparkle."""

from ...ui.scene import Art, Box, Celebration, Scene
from ..effects import pulse, stepped
from ..looks import Looks, Stamp

_TURN, _BOW, _SPARKLE = 0.8, 1.0, 1.1  # seconds: between ribbons, of a bow, and of a sparkle
_TOGETHER, _PERIOD = 3.9, 6.4  # seconds: until all bow together, and until the animation repeats
_GLINTS = 8


class Bow:
    STILL = _TOGETHER + _BOW + 0.1  # seconds: the frame to show when motion is off or paused

    def __init__(self, celebration: Celebration, scene: Scene, looks: Looks) -> None:
        self._looks, self._lines = looks, list[tuple[Box, list[tuple[Stamp, float, float]]]]()
        for row in celebration.rows:
            cards = [piece for piece in scene.pieces if piece.card in row]
            first, last = (end(piece.box for piece in cards) for end in (min, max))
            line = first._replace(w=last.right - first.x, h=last.bottom - first.y)
            under = [each for each in scene.under if _in_line(each.box, line)]
            parts = [(looks.stamp(*sprite), sprite.box) for sprite in under]
            parts += [(stamp, piece.box) for piece in cards for stamp in looks.resting(piece)]
            self._lines.append((line, [(stamp, *_bowed(box, line)) for stamp, box in parts]))

    def stamps(self, seconds: float) -> list[Stamp]:
        seconds %= _PERIOD
        standing, bowing, sparkles = list[Stamp](), list[Stamp](), list[Stamp]()
        for turn, (line, parts) in enumerate(self._lines):
            since = seconds - (_TOGETHER if seconds > _TOGETHER + 0.1 else _TURN * turn)
            depth = self._looks.ratio * pulse(since / _BOW)
            (bowing if depth else standing).extend(
                (picture, (x + round(depth * dx), y + round(depth * dy)))
                for (picture, (x, y)), dx, dy in parts
            )
            sparkles += self._sparkles(line, turn, (since - 0.6 * _BOW) / _SPARKLE)
        return standing + bowing + sparkles

    def _sparkles(self, line: Box, turn: int, age: float) -> list[Stamp]:
        """Glints that run along the ribbon's two edges, clear of the indexes between them."""
        stamps, (breadth, length) = [], sorted(line[2:])
        for glint in range(_GLINTS):
            along, edge = (
                (glint + 0.2 + 0.4 * (turn % 2)) / _GLINTS,
                0.04 + glint % 2 * 0.92,
            )
            if light := pulse((age - 0.3 * along) / 0.7):
                x, y = (edge, along) if line.h > line.w else (along, edge)
                side = stepped(min(0.7 * breadth, 0.1 * length), light * (1 - glint % 3 / 4))
                at = Box(line.x + x * line.w, line.y + y * line.h, 0, 0)
                stamps.append(self._looks.stamp(Art("glint"), at.centred(side, side)))
        return stamps


def _in_line(box: Box, line: Box) -> bool:
    x, y = box.centre
    return line.x <= x < line.right if line.h > line.w else line.y <= y < line.bottom


def _bowed(box: Box, line: Box) -> tuple[float, float]:
    """How far a part moves: an upright ribbon lowers its head, and a level one gathers and dips."""
    if line.h > line.w:
        return 0, 0.24 * (line.bottom - line.h / 12 - box.y)
    return 0.15 * (line.centre[0] - line.w / 24 - box.x), 0.25 * line.h
