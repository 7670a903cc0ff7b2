"""The typeface, cut down to the Latin alphabet."""

from importlib.resources import files as package_files
from io import BytesIO

from fontTools import subset
from fontTools.ttLib import TTFont

from .files import Files

PACKAGE = "fontpkg_barlow"
FACES = ("Barlow-Medium.ttf", "Barlow-Bold.ttf")
# Western and Central European letters, then punctuation, arrows and signs.
CHARACTERS = subset.parse_unicodes("20-7E A0-17F 218-21B 2000-206F 20AC 2122 2190-2193 2200-22FF")


def subsets() -> Files:
    return {name: _subset(name) for name in FACES}


def licence() -> str:
    return (package_files(PACKAGE) / "LICENSE").read_text("utf-8")


def _subset(name: str) -> bytes:
    whole = (package_files(PACKAGE) / "files" / name).read_bytes()
    font = TTFont(BytesIO(whole), recalcTimestamp=False)
    # Hinting is nearly a third of each file, and slows pygame's first numerals.
    options = subset.Options(notdef_outline=True, legacy_kern=True, hinting=False)
    options.layout_features += ["tnum"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=CHARACTERS)
    subsetter.subset(font)
    buffer = BytesIO()
    font.save(buffer)
    return buffer.getvalue()
