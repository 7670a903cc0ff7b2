"""No text for players is written without gettext, or put together in a way that defeats it."""

import ast
import re
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2]
MARKERS = {"_", "later", "ngettext", "pgettext"}
# What only a terminal, a log or another program is ever shown.
FOR_OTHERS = {
    "diagram",
    "read_card",
    "read_deck",
}
NOT_SHOWN = re.compile(r"(?!Input)\w*Error|Damaged|compile|fullmatch|findall|eval|literal_eval")
# A sentence, or the start of one. Lesser things are text only where they are put to use as text.
PROSE = re.compile(r"^(?!Summit Solitaire$)[A-Z][a-z']*[,:]? (?!\| )|\b[a-z]{2,}[.!?…]$")
WORDS = re.compile(r"[a-z]{2} [a-z]{2}| [a-z]{3,} ")
LABEL = re.compile(r"[A-Z][a-z]+")
RESHAPING = {"lower", "upper", "title", "capitalize", "replace", "split", "strip", "rstrip"}


def called(node):
    if not isinstance(node, ast.Call):
        return ""
    return getattr(node.func, "id", "") or getattr(node.func, "attr", "")


def is_translated(node):
    if called(node) == "format":
        node = node.func.value
    return called(node) in MARKERS - {"later"}


def bypasses(node, in_function=False):
    """Each offence in a piece of source, as a line and a reason."""
    children = list(ast.iter_child_nodes(node))
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert() | ast.Subscript(ast.Name("Literal")):
            return
        case ast.FunctionDef(name) if name in FOR_OTHERS:
            return
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.Lambda():
            in_function = True
        case ast.Call() if NOT_SHOWN.fullmatch(called(node)):
            return
        case ast.Call(args=args) if called(node) in MARKERS:
            if any(isinstance(arg, ast.JoinedStr | ast.BinOp) for arg in args[:2]):
                yield node.lineno, "a message made at run time"
            if is_translated(node) and not in_function:
                yield node.lineno, "translated at import"
            children = [arg for arg in args if not isinstance(arg, ast.Constant)]
        case ast.BinOp(left, _, right) if is_translated(left) or is_translated(right):
            yield node.lineno, "spliced"
        case ast.FormattedValue(value) if is_translated(value):
            yield node.lineno, "spliced"
        case ast.Attribute(value, method) if method in RESHAPING and is_translated(value):
            yield node.lineno, "reshaped"
        case ast.JoinedStr(parts) if any(map(WORDS.search, _literals(parts))):
            yield node.lineno, "not translated: an f-string"
        case ast.Call(args=args) if LABEL.match(called(node)):  # as in Button("Cancel")
            for text in filter(LABEL.fullmatch, _literals(args)):
                yield node.lineno, f"not translated: {text}"
        case ast.Constant(str(text)) if PROSE.search(text):
            yield node.lineno, f"not translated: {text[:40]}"
    for child in children:
        yield from bypasses(child, in_function)


def _literals(nodes):
    return [n.value for n in nodes if isinstance(n, ast.Constant) and isinstance(n.value, str)]


def test_the_game_has_no_text_that_bypasses_gettext():
    paths = [path for path in (PROJECT / "game").rglob("*.py") if "commands" not in path.parts]
    found = [
        f"{path.relative_to(PROJECT)}:{line}: {reason}"
        for path in paths
        for line, reason in bypasses(ast.parse(path.read_text("utf-8")))
    ]
    assert len(paths) > 100 and not found, "\n".join(found)


@pytest.mark.parametrize(
    "line",
    [
        'def f(): return Button("Cancel")',
        'def f(): raise Refused("That gap is dead.")',
        'def f(): raise InputError(f"{name} is too long")',
        'def f(): return f"Move {number}"',
        'def f(): return _(f"{card}.")',
        'def f(): return _("Won") + "!"',
        'def f(): return f"{_(one)} {_(other)}"',
        'def f(): return _("Won").lower()',
        'TITLE = _("Won")',
    ],
)
def test_each_kind_of_bypass_is_found(line):
    assert list(bypasses(ast.parse(line)))


def test_the_page_has_no_words_of_its_own():
    """Its scripts may hold English only for the console: in an error, or in a call to it."""
    found = []
    for path in [*PROJECT.glob("web/page/*.js"), PROJECT / "web/shell/loading.js"]:
        code = re.sub(r"/\*.*?\*/|(?<!:)//[^\n]*", "", path.read_text("utf-8"), flags=re.DOTALL)
        for line in code.splitlines():
            texts = re.findall(r'"([^"]*)"', line)
            shown = re.search(r"textContent|aria-label|ariaLabel|title|alt\b|element\(", line)
            found += [f"{path.name}: {t}" for t in texts if shown and LABEL.match(t)]
    assert found == []
