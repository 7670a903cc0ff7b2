"""Each game's own way to celebrate a win. A celebration draws the whole table in every frame."""

from .bow import Bow
from .climb import Climb
from .wheel import Wheel

Animation = Bow | Climb | Wheel
ANIMATIONS: dict[str, type[Animation]] = {"bow": Bow, "climb": Climb, "wheel": Wheel}
