"""How promising a position of Mountain looks to the solver. `python -m tools.fit` sets these."""

# fmt: off
# For each card placed. Within a stage, that is one draw fewer too.
PLACED = 105

# By the aces in the stock.
ACES_LEFT = (-21, 63, 191, 332, 453)

# For each open slot: by its level from 2 and its outs, by its good outs, and by the wait for one.
OUTS = (
    (-276, -81, -58, -73, -78, -55, -62),
    (-207, -20, -18, -23, -37, -31, 22),
    (-283, -19, -12, -11, 0, 31, 67),
    (-259, -18, 6, 37, 54, 61, 83),
    (-242, -44, 22, 66, 20, 26, 36),
    (-272, -60, -13, -7, -6, -2, 0),
)
GOOD_OUTS = (-186, 19, 31, 38, 61)
WAIT = (
    -10, 10, -5, -8, -10, -30, -40, -58, -62, -68, -86, -111, -140, -117, -140, -163, -152, -149,
    -180, -185, -219,
)
# fmt: on
