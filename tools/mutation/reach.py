"""Which mutants a run could notice: those whose code it reaches, and for `<` or `>=`, with equal sides."""

import ast
import builtins
import operator

from tools.mutation.mutants import SourceFile, reimport

_ORDERS = {ast.Lt: "lt", ast.LtE: "le", ast.Gt: "gt", ast.GtE: "ge"}

reached: set[int] = set()  # the ids of the mutants' nodes, which a fork keeps


def watch(sources: list[SourceFile]) -> None:
    """Reload a game so that it fills `reached`. This spoils the sources' trees, so do it in a fork."""
    builtins._reach, builtins._order = reached.add, _order
    codes = {source.module: source.compiled(_Watcher(source).visit(source.tree)) for source in sources}
    reimport(sources[0].game, codes)


def _order(node: int, order: str, left: object, right: object) -> bool:
    if left == right:
        reached.add(node)
    return getattr(operator, order)(left, right)


def _call(name: str, node: ast.AST, *more: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name, ast.Load()), [ast.Constant(id(node)), *more], [])


class _Watcher(ast.NodeTransformer):
    def __init__(self, source: SourceFile) -> None:
        self.nodes = {mutant.node for mutant in source.mutants}

    def visit(self, node: ast.AST) -> ast.AST | list[ast.AST]:
        self.generic_visit(node)
        if node not in self.nodes:
            return node
        match node:
            case ast.Compare(ops=[op], comparators=[right]) if type(op) in _ORDERS:
                return _call("_order", node, ast.Constant(_ORDERS[type(op)]), node.left, right)
            case ast.AugAssign():
                return [ast.Expr(_call("_reach", node)), node]
        return ast.BoolOp(ast.Or(), [_call("_reach", node), node])
