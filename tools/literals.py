"""Finds the sentences in Python source. They carry no mark, so they are known by their look and their place."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

_SENTENCE = re.compile(r"[A-Z{].* .*\S|[A-Z].*[.!?]", re.DOTALL)
_NEVER_WORDED = (ast.Raise, ast.Assert, ast.JoinedStr)
_TOOL_MAKERS = ("Tool", "_aimed")  # each starts with a name and a description


def sentences(paths: Iterable[Path]) -> set[str]:
    """For code that is all game: every sentence but docstrings, errors and what a tool tells a model."""
    return {text for path in paths for text in _sentences(_parse(path))}


def event_texts(paths: Iterable[Path]) -> set[str]:
    """For code that also writes prompts. There, an event is known by the seat that it starts with."""
    return {text for text in sentences(paths) if text.startswith("{seat}")}


def _parse(path: Path) -> ast.AST:
    return ast.parse(path.read_text(encoding="utf-8"))


def _called(node: ast.AST) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def _sentences(node: ast.AST) -> Iterator[str]:
    match node:
        case ast.Expr(ast.Constant()):
            return
        case ast.Constant(str(text)) if _SENTENCE.fullmatch(text):
            yield text
        case ast.Call(args=[_, _, *rest]) if _called(node) in _TOOL_MAKERS:
            for argument in rest:
                yield from _sentences(argument)
        case _ if not isinstance(node, _NEVER_WORDED) and _called(node) != "Refusal":
            for child in ast.iter_child_nodes(node):
                yield from _sentences(child)
