"""What Montana's lists of deals must meet, under each set of rules."""

from ....core.ruleset import ORIGINAL
from ....search.grade_bands import Band, Standard

STANDARDS = {
    ORIGINAL: Standard(200, rated_under="montana.addiction"),
    "addiction": Standard(100, (Band(20, 100, 20_000), Band(7, 14, 500), Band(0, 2, 10))),
    "gaps": Standard(100, (Band(18, 100, 20_000), Band(7, 14, 500), Band(0, 2, 10))),
}
