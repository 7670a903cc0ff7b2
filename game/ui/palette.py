"""The colours of assets/palette.css by name, so that pygame draws with the page's own."""

import re

from ..core.files import ASSETS

# For each of the style sheet's three rules. The later two hold only what they change.
LIGHT, FOUR_COLOUR, DARK = (
    dict(re.findall(r"--([\w-]+): (#\w+)", rule))
    for rule in (ASSETS / "palette.css").read_text("utf-8").split(":root")[1:]
)
