"""Who imports whom, read from the source.

Run as a script, it prints the graph of a zip file as JSON. That is for Pyodide's standard library,
whose syntax can be newer than the Python that runs the build; so it imports nothing of ours.
"""

import ast
import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from importlib.util import resolve_name
from zipfile import ZipFile

# For each module, the names that it imports, and whether only sometimes: in a function or a branch.
# `from a import b` gives both a and a.b, since only the set of modules can tell which b is.
Graph = dict[str, dict[str, bool]]

NEVER_TRUE = ("TYPE_CHECKING", "typing.TYPE_CHECKING", "__name__ == '__main__'")


def module_name(path: str) -> str:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def graph(files: Mapping[str, bytes]) -> Graph:
    result: Graph = {module_name(path): {} for path in files if path.endswith(".py")}
    for path in files:
        if path.endswith(".py"):
            package = path.rpartition("/")[0].replace("/", ".")
            imported = result[module_name(path)]
            for name, optional in _imports(ast.parse(files[path], path), package, optional=False):
                imported[name] = optional and imported.get(name, True)
    return result


def reach(
    modules: Graph, roots: Iterable[str], follow_optional: Callable[[str], bool] = lambda _: True
) -> set[str]:
    """The roots and every name that they lead to, whether or not it is one of the modules."""
    seen: set[str] = set()
    waiting = list(roots)
    while waiting:
        name = waiting.pop()
        if name and name not in seen:
            seen.add(name)
            waiting.append(name.rpartition(".")[0])
            for other, optional in modules.get(name, {}).items():
                if not optional or follow_optional(other):
                    waiting.append(other)
    return seen


def _imports(node: ast.AST, package: str, optional: bool) -> Iterator[tuple[str, bool]]:
    children: Iterable[ast.AST] = ast.iter_child_nodes(node)
    match node:
        case ast.Import(names=names):
            yield from ((alias.name, optional) for alias in names)
        case ast.ImportFrom(module=module, names=names, level=level):
            source = resolve_name("." * level + (module or ""), package)
            yield source, optional
            yield from (
                (f"{source}.{alias.name}", optional) for alias in names if alias.name != "*"
            )
        case ast.Call(func=ast.Name("import_module"), args=[ast.Constant(str(name)), *_]):
            yield resolve_name(name, package), optional
        case ast.If(test=test, orelse=otherwise) if ast.unparse(test) in NEVER_TRUE:
            children = otherwise
        case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.If() | ast.ExceptHandler():
            optional = True
    for child in children:
        yield from _imports(child, package, optional)


if __name__ == "__main__":
    with ZipFile(sys.argv[1]) as archive:
        json.dump(graph({name: archive.read(name) for name in archive.namelist()}), sys.stdout)
