"""Where the arrow keys and Tab take the keyboard's pointer."""

from .scene import Scene

DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def after_tab(scene: Scene, pointer: str, step: int) -> str:
    stops = [control.name for control in (*scene.places, *scene.buttons) if control.in_play]
    return _round(stops, pointer, step)


def after_arrow(scene: Scene, pointer: str, arrow: str, skips: bool) -> str:
    """With `skips`, Left and Right go round the places in play, and not across a grid."""
    here = next((place for place in scene.places if place.name == pointer), None)
    if not here:
        return next((place.name for place in scene.places if place.in_play), scene.pointer)
    dx, dy = DIRECTIONS[arrow]
    if dx and skips:
        stops = [place for place in scene.places if place.in_play or place == here]
        stops.sort(key=lambda place: (not place.picture, place.box.x))  # the piles come last
        return _round([place.name for place in stops], pointer, dx)
    x, y = here.whole.centre
    ahead = []
    for place in scene.places:
        across, down = place.whole.centre[0] - x, place.whole.centre[1] - y
        along, aside = across * dx + down * dy, abs(across * dy + down * dx)
        if along > 1:
            ahead.append((round(along + 1.5 * aside), place.box.x, place.name))
    return min(ahead)[-1] if ahead else pointer


def _round(stops: list[str], here: str, step: int) -> str:
    return stops[(stops.index(here) + step) % len(stops)] if here in stops else stops[0]
