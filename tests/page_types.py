"""Write js/src/types.ts from views/*messages.py: `python -m tests.page_types`."""

import ast
import textwrap
from itertools import pairwise
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SOURCES = sorted((ROOT / "solitaire_widget" / "views").glob("*messages.py"))
TARGET = ROOT / "js" / "src" / "types.ts"
NAMES = {
    "str": "string",
    "int": "number",
    "float": "number",
    "bool": "boolean",
    "object": "unknown",
}


def type_of(node):
    match node:
        case ast.Name(name):
            return NAMES.get(name, name)
        case ast.Constant(None):
            return "null"
        case ast.Constant(value):
            return f'"{value}"' if isinstance(value, str) else str(value).lower()
        case ast.BinOp(left, ast.BitOr(), right):
            return f"{type_of(left)} | {type_of(right)}"
        case ast.Subscript(ast.Name(kind), inside):
            parts = [type_of(part) for part in getattr(inside, "elts", [inside])]
            return {
                "list": f"({parts[0]})[]" if " | " in parts[0] else f"{parts[0]}[]",
                "tuple": f"[{', '.join(parts)}]",
                "dict": f"Record<{', '.join(parts)}>",
                "Literal": " | ".join(parts),
                "NotRequired": parts[0],
            }[kind]
    raise ValueError(f"No TypeScript is known for {ast.unparse(node)}.")


def comment(statement):
    match statement:
        case ast.Expr(ast.Constant(str(text))):
            return [f"/** {' '.join(text.split())} */"]
    return []


def declarations(body):
    for statement, following in pairwise([*body, None]):
        match statement:
            case ast.AnnAssign(ast.Name(name), kind):
                optional = "?" * ast.unparse(kind).startswith("NotRequired")
                yield f"{name}{optional}: {type_of(kind)};"
            case ast.Assign([ast.Name(name)], value):
                keyword = "const" if name.isupper() else "type"
                yield from ["", *comment(following), f"export {keyword} {name} = {type_of(value)};"]
            case ast.ClassDef(name, [ast.Name(base)]):
                extends = "" if base == "TypedDict" else f" extends {base}"
                fields = textwrap.indent("\n".join(declarations(statement.body)), "  ")
                yield from ["", *comment(statement.body[0])]
                yield f"export interface {name}{extends} {{\n{fields}\n}}"


def typescript():
    body = [each for path in SOURCES for each in ast.parse(path.read_text("utf-8")).body]
    heading = "// Written by `python -m tests.page_types` from views/*messages.py."
    return "\n".join([heading, *declarations(body), ""])


if __name__ == "__main__":
    TARGET.write_text(typescript(), encoding="utf-8", newline="\n")
