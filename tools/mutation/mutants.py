"""The one-operator mutants that can be made in a module, and how one is put into running code."""

import ast
import copy
import importlib
import inspect
import sys
from collections import Counter
from collections.abc import Iterator
from importlib.machinery import PathFinder, SourceFileLoader
from pathlib import Path
from types import CodeType
from typing import NamedTuple

import questbox.games

GAMES = Path(questbox.games.__file__).parent
NO_RULES = {"bot", "board", "conformance.py", "encoding.py", "outlook.py", "recording.py", "sample.py"}
JUDGEMENT = {
    "gain",
    "pick",
    "points_at",
    "action_names",
}  # methods of cards that only advise, and are no rules
SMALL = 24  # the largest constant that is changed

_PAIRS = [
    *[(ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Eq, ast.NotEq), (ast.Is, ast.IsNot), (ast.In, ast.NotIn)],
    *[(ast.Add, ast.Sub), (ast.Mult, ast.FloorDiv), (ast.LShift, ast.RShift), (ast.BitAnd, ast.BitOr)],
    *[(ast.And, ast.Or), ("min", "max"), ("any", "all")],
]
_SWAPS = {**dict(_PAIRS), **{new: old for old, new in _PAIRS}, ast.Mod: ast.FloorDiv, ast.BitXor: ast.BitAnd}
_LISTENERS = ("events", "metrics")  # `state.events is not None` and the like are no rules


class Mutant(NamedTuple):
    """One node of a module's syntax tree, and the wrong node that replaces it."""

    source: "SourceFile"
    function: str  # such as "Buy.check"; empty outside any
    node: ast.AST
    wrong: ast.AST
    name: str  # it survives edits elsewhere in the file

    def __str__(self) -> str:
        return f"{self.source.name}:{self.node.lineno}: {self.name.partition(' ')[2]}"


class SourceFile:
    """One file of a game's rules."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.name = path.relative_to(GAMES).as_posix()
        self.game = self.name.partition("/")[0]
        self.module = "questbox.games." + self.name.removesuffix(".py").replace("/", ".")
        self.module = self.module.removesuffix(".__init__")
        self.tree = ast.parse(path.read_bytes())
        self.mutants = list(self._mutants())

    def _mutants(self) -> Iterator[Mutant]:
        met: Counter[str] = Counter()
        for node, function in _nodes(self.tree):
            for wrong in _wrong_forms(node):
                name = f"{self.name} {function or 'top'}: {ast.unparse(node)}  ->  {ast.unparse(wrong)}"
                met[name] += 1
                yield Mutant(self, function, node, wrong, name + (f"  #{met[name]}" if met[name] > 1 else ""))

    def compiled(self, tree: ast.AST) -> CodeType:
        return compile(ast.fix_missing_locations(tree), self.path, "exec")


def sources_of(game: str) -> list[SourceFile]:
    return [
        SourceFile(path)
        for path in sorted((GAMES / game).rglob("*.py"))
        if NO_RULES.isdisjoint(path.relative_to(GAMES).parts)
    ]


def _nodes(node: ast.AST, function: str = "", prefix: str = "") -> Iterator[tuple[ast.AST, str]]:
    """Each node that can hold a rule, with the name of the outermost function around it."""
    if isinstance(node, ast.Assert):
        return
    if prefix and isinstance(node, ast.FunctionDef) and node.name in JUDGEMENT:
        return
    yield node, function
    if not function and isinstance(node, ast.ClassDef):
        prefix += f"{node.name}."
    elif not function and isinstance(node, ast.FunctionDef):
        function = prefix + node.name
    for child in ast.iter_child_nodes(node):
        if child not in (getattr(node, "annotation", None), getattr(node, "returns", None)):
            yield from _nodes(child, function, prefix)


def _wrong_forms(node: ast.AST) -> Iterator[ast.AST]:
    def but(**fields: object) -> ast.AST:
        return ast.copy_location(type(node)(**dict(ast.iter_fields(node)) | fields), node)

    match node:
        case ast.Compare(left=left, ops=ops) if getattr(left, "attr", "") not in _LISTENERS:
            for at, op in enumerate(ops):
                yield but(ops=[*ops[:at], _SWAPS[type(op)](), *ops[at + 1 :]])
        case ast.BinOp(op=op) | ast.AugAssign(op=op) | ast.BoolOp(op=op) if type(op) in _SWAPS:
            yield but(op=_SWAPS[type(op)]())
        case ast.UnaryOp(operand=operand):
            yield operand
        case ast.Constant(value=bool(value)):
            yield but(value=not value)
        case ast.Constant(value=int(value)) if value <= SMALL:
            yield but(value=value + 1)
        case ast.Call(func=ast.Name(id=name)) if name in _SWAPS:
            yield but(func=ast.Name(_SWAPS[name], ast.Load()))


def plant(mutant: Mutant, at_import: bool) -> None:
    """Put a mutant into this process for good. Unless its code runs at import, swapping one function will do."""
    source, function = mutant.source, None
    if not at_import:
        owner, _, name = mutant.function.rpartition(".")
        module = importlib.import_module(source.module)
        function = vars(getattr(module, owner) if owner else module).get(name)
    if not inspect.isfunction(function) or hasattr(function, "__wrapped__"):
        reimport(source.game, {source.module: source.compiled(_with(source.tree, mutant))})
        return
    line = mutant.node.lineno
    statement = next(each for each in source.tree.body if each.lineno <= line <= each.end_lineno)
    if isinstance(statement, ast.ClassDef):
        statement = copy.copy(statement)
        statement.body = [each for each in statement.body if getattr(each, "name", "") == name]
    code = source.compiled(ast.Module([_with(statement, mutant)], []))
    for part in mutant.function.split("."):
        code = next(each for each in code.co_consts if isinstance(each, CodeType) and each.co_name == part)
    function.__code__ = code


def _with(tree: ast.AST, mutant: Mutant) -> ast.AST:
    """The tree, changed in place to hold the mutant."""

    class Planter(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            return mutant.wrong if node is mutant.node else self.generic_visit(node)

    return Planter().visit(tree)


def reimport(game: str, codes: dict[str, CodeType]) -> None:
    """Load a game afresh, with this code in place of some of its modules' own."""

    class Loader(SourceFileLoader):
        def get_code(self, name: str) -> CodeType:
            return codes[name]

    class Finder(PathFinder):
        @classmethod
        def find_spec(cls, name, path=None, target=None):
            spec = super().find_spec(name, path) if name in codes else None
            if spec is not None:
                spec.loader = Loader(name, spec.origin)
            return spec

    package = f"questbox.games.{game}"
    for name in [name for name in sys.modules if f"{name}.".startswith(f"{package}.")]:
        del sys.modules[name]
    sys.meta_path.insert(0, Finder)
    importlib.import_module(package).SPEC.logic()
