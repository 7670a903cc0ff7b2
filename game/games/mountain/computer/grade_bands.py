"""What Mountain's lists of deals must meet, under each set of rules."""

from ....core.ruleset import ORIGINAL
from ....search.grade_bands import Band, Standard

STANDARDS = {
    ORIGINAL: Standard(200, (Band(62, 100, 100_000), Band(18, 45, 5000), Band(0, 5, 200))),
    "open": Standard(100, borrows=True),
}
