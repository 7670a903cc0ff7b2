"""What Pyramid's lists of deals must meet, under each set of rules."""

from ....core.ruleset import ORIGINAL
from ....search.grade_bands import Band, Standard

STANDARDS = {
    ORIGINAL: Standard(200, (Band(70, 100, 1000), Band(18, 45, 500), Band(0, 11, 2000))),
    "three-pass": Standard(100, (Band(75, 100, 20), Band(18, 45, 20), Band(0, 5, 20))),
}
