"""An expression checked against the keys of a kind, and made ready for the evaluator."""

import ast
import inspect
from collections.abc import Mapping
from itertools import takewhile

from apps.documents.checks.declarations import Moves
from apps.documents.content import Content
from apps.documents.phrases import closest, did_you_mean, listed
from apps.documents.records import Record
from apps.documents.values import Json, Path
from apps.formulas.functions import FUNCTIONS, OPERATORS
from apps.formulas.keys import ANY, Place, keys_at, record_of
from apps.formulas.syntax import CONSTANTS, BadExpression, fault, parse, span, written

_PLAIN = (ast.BinOp, ast.UnaryOp, ast.BoolOp, ast.Compare, ast.IfExp, ast.List, ast.Tuple)
_OR = " or "
_SIGNS = (*OPERATORS, ast.And, ast.Or, ast.Load)


class Expression(ast.NodeTransformer):
    """Raises BadExpression. In its `tree`, each key has become a call that reads a document."""

    def __init__(self, text: str, kind: str, content: Content) -> None:
        self.text, self._kind, self._content = text, kind, content
        self._own = keys_at([record_of(kind)], content)
        self._variables: dict[str, list[Place]] = {}
        self.mentions: dict[tuple[int, int], list[Place]] = {}  # of keys, by their span in the text
        self.tree: ast.expr = self.visit(parse(text))

    def first_key_in(self, node: ast.expr) -> Path:
        """The path in the record of the first chain of keys, as far as its first list."""
        path: Path = ()
        for (at, _), (place, *_) in sorted(self.mentions.items()):
            own = tuple(takewhile(ANY.__ne__, place.path))
            is_within = node.col_offset <= at < (node.end_col_offset or 0)
            if is_within and place.kind == self._kind and own[: len(path)] == path:
                path = own
        return path

    def renamed(self, moves: Mapping[Record, Moves]) -> str:
        """The text with the names that its keys have after these moves."""
        text = self.text
        for (start, end), places in sorted(self.mentions.items(), reverse=True):
            old = {str(place.path[-1]) for place in places}
            new = {name for place in places for name in place.names_after(moves, self._content)}
            if new != old:
                text = text[:start] + written(_OR.join(sorted(new - {ANY}))) + text[end:]
        return text

    def generic_visit(self, node: ast.AST) -> ast.AST:
        """Anything that has no method here, and is not plain, is refused."""
        if isinstance(node, ast.expr):
            signs = (each for each in ast.iter_child_nodes(node) if not isinstance(each, ast.expr))
            if not (isinstance(node, _PLAIN) and all(isinstance(each, _SIGNS) for each in signs)):
                raise self._fault(node, "which an expression cannot do.")
        return super().generic_visit(node)

    def visit_Constant(self, node: ast.Constant) -> ast.AST:
        if isinstance(node.value, str):
            node.value = self._source(node)[1:-1]
        return self.generic_visit(node) if node.value is ... else node

    def visit_Name(self, node: ast.expr) -> ast.expr:
        if isinstance(node, ast.Name) and (word := self._source(node).lower()) in CONSTANTS:
            return ast.copy_location(ast.Constant(CONSTANTS[word]), node)
        return self._key(node)[0]

    visit_Attribute = visit_Subscript = visit_Name

    def visit_Call(self, node: ast.Call) -> ast.expr:
        name = self._source(node.func).lower()
        if not isinstance(node.func, ast.Name) or name not in FUNCTIONS:
            hint = did_you_mean(name, FUNCTIONS) or f" There are {listed(FUNCTIONS)}."
            raise self._fault(node.func, f"which is no function.{hint}")
        takes = inspect.signature(FUNCTIONS[name])
        try:
            takes.bind(*node.args, **{f"_{each.arg}": each for each in node.keywords})
        except TypeError:
            usage = f"{name}({', '.join(takes.parameters)})"
            raise self._fault(node, f"which must be written as {usage}.") from None
        return _call(node, name, *map(self.visit, node.args))

    def visit_GeneratorExp(self, node: ast.GeneratorExp | ast.ListComp) -> ast.expr:
        outer = dict(self._variables)
        for loop in node.generators:
            if not isinstance(loop.target, ast.Name):
                raise self._fault(loop.target, "where one name belongs, as in: for drop in drops.")
            values, places = self._key(loop.iter)
            loop.iter, loop.target.id = _call(values, "items", values), self._name(loop.target)
            self._variables[loop.target.id] = [place.item for place in places]
            loop.ifs = list(map(self.visit, loop.ifs))
        node.elt, self._variables = self.visit(node.elt), outer
        return node

    visit_ListComp = visit_GeneratorExp

    def _key(self, node: ast.expr) -> tuple[ast.expr, list[Place]]:
        match node:
            case ast.Name() if (name := self._name(node)) in self._variables:
                node.id = name
                return node, self._variables[name]
            case ast.Name():
                names, places = self._mention(node, self._own)
                return _call(node, "own", names, places[0].default), places
            case ast.Attribute():
                holder, outer = self._key(node.value)
                names, places = self._mention(node, keys_at(outer, self._content))
                return _call(node, "key", holder, names, places[0].default), places
            case ast.Subscript(slice=ast.Constant(value=int(index))):
                holder, outer = self._key(node.value)
                return _call(node, "item", holder, index), [place.item for place in outer]
        raise self._fault(node, "where a key belongs, such as cost, tech.cost or drops[0].")

    def _mention(self, node: ast.expr, keys: Mapping[str, list[Place]]) -> tuple[Path, list[Place]]:
        """`cost or price` reads kinds that have different names for one key."""
        name, (start, end) = self._name(node), span(node)
        names = [name] if name in keys else name.split(_OR)
        if names[1:] and keys.keys() >= set(names):
            places = [place for each in names for place in keys[each]]
            if len({(place.kind, place.path[:-1]) for place in places}) < len(places):
                raise self._fault(node, "but one object may have both keys. Choose one.")
            return tuple(names), self.mentions.setdefault((start, end), places)
        if found := keys.get(name) or keys.get(ANY):
            return (name,), self.mentions.setdefault((start, end), found)
        unquoted = (key for key in keys if written(key) != key and self.text.startswith(key, start))
        match = next(unquoted, None) or closest(name, keys)
        hint = f"Did you mean {written(match)}?" if match else "Put text in quotes."
        raise self._fault(node, f"which is no key here. {hint}")

    def _source(self, node: ast.expr) -> str:
        return self.text[slice(*span(node))]

    def _name(self, node: ast.expr) -> str:
        return self._source(node).strip("`")

    def _fault(self, node: ast.expr, why: str) -> BadExpression:
        return fault(self.text, *span(node), f", {why}")


def _call(at: ast.expr, function: str, *arguments: Json) -> ast.expr:
    nodes = [each if isinstance(each, ast.expr) else ast.Constant(each) for each in arguments]
    return ast.copy_location(ast.Call(ast.Name(function), nodes, []), at)
