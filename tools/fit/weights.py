"""Weights are plain constants in the game's modules, where they cost nothing to look up.

So to try other values, the module's source is run again with those constants rewritten, which also
makes anew the tables that are built from them. Saving writes the same source to the file.
"""

import ast
import importlib
import textwrap
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

_LINE = 100


class Weights:
    """The named constants of a module, each a number or a tuple at any depth, as one flat list."""

    def __init__(self, module: str, names: str, users: Sequence[str] = ()) -> None:
        """`users` are the modules that copy from this one as they are imported, in that order."""
        self._module = importlib.import_module(module)
        self._users = [importlib.import_module(user) for user in users]
        self._shapes = {name: getattr(self._module, name) for name in names.split()}
        self.path = Path(str(self._module.__file__))
        self._source = self.path.read_text("utf-8")
        self.shipped = list(_flattened(tuple(self._shapes.values())))

    def install(self, values: Sequence[float]) -> None:
        exec(compile(self.source_with(values), self.path, "exec"), vars(self._module))
        for user in self._users:
            importlib.reload(user)

    def source_with(self, values: Sequence[float]) -> str:
        shaped = _shaped_like(tuple(self._shapes.values()), iter(values))
        new = dict(zip(self._shapes, shaped, strict=True))
        lines = self._source.splitlines()
        for statement in reversed(ast.parse(self._source).body):
            if not isinstance(statement, ast.Assign):
                continue
            names = [n.id for n in ast.walk(statement.targets[0]) if isinstance(n, ast.Name)]
            if new.keys() & names:
                old = vars(self._module)
                literals = (_literal(name, new.get(name, old[name])) for name in names)
                first, last = statement.lineno - 1, (statement.end_lineno or 0) - 1
                comment = lines[last][statement.end_col_offset :]
                lines[first : last + 1] = [f"{', '.join(names)} = {', '.join(literals)}{comment}"]
        return "\n".join(lines) + "\n"


def _flattened(value: Any) -> Iterator[float]:
    if isinstance(value, tuple):
        for part in value:
            yield from _flattened(part)
    else:
        yield value


def _shaped_like(old: Any, values: Iterator[float]) -> Any:
    """Integers stay integers."""
    if isinstance(old, tuple):
        return tuple(_shaped_like(part, values) for part in old)
    value = next(values)
    return round(value) if isinstance(old, int) else float(f"{value:.3g}")


def _literal(name: str, value: Any) -> str:
    """A table has a line for each row, and a long tuple is wrapped."""
    if not isinstance(value, tuple):
        return repr(value)
    if isinstance(value[0], tuple):
        body = "\n".join(f"{row}," for row in value)
    elif len(f"{name} = {value}") > _LINE:
        numbers = " ".join(f"{number}," for number in value)
        body = textwrap.fill(numbers, _LINE - 4, break_long_words=False)
    else:
        return repr(value)
    return f"(\n{textwrap.indent(body, '    ')}\n)"
