"""The colours of assets/palette.css by name, so that pygame draws with the page's own."""

import re

from ..core.files import ASSETS


def _colours(rule: str) -> dict[str, str]:
    return dict(re.findall(r"--([\w-]+): (#\w+)", rule))


# The style sheet has three rules. The later two hold only the colours that they change.
_RULES = (ASSETS / "palette.css").read_text("utf-8").split(":root")[1:]
LIGHT, FOUR_COLOUR, DARK = map(_colours, _RULES)
