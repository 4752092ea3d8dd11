"""Compile the searches to WebAssembly, for the site: `python -m tests.build_wasm`.

It needs the extra `wasm`, and `wasm-ld` from LLVM 14 (Debian's `lld`). Numba turns the Python into
LLVM's language, which is then compiled for the browser instead of for this processor.
"""

import hashlib
import os
import re
import subprocess
import sys
import tempfile
import tomllib
import warnings
from importlib.metadata import version
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ANALYSIS = ROOT / "solitaire_widget" / "analysis"
TRIPLE = "wasm32-unknown-emscripten"
FEATURES = "+mutable-globals,-reference-types,-call-indirect-overlong"  # the last two for lld 14
ARRAY = ["null", "null", "length", "8", "address", "length", "8"]
"""How Numba passes a buffer."""


def stamp():
    """What the module is built from, as a section that it carries."""
    sources = [*sorted(ANALYSIS.glob("**/search/*.py")), Path(__file__)]
    name = (
        b"sources " + hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest().encode()
    )
    return bytes([0, len(name) + 1, len(name)]) + name


def check_tools():
    extras = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    for name, wanted in (pin.split("==") for pin in extras["optional-dependencies"]["wasm"]):
        if version(name) != wanted:
            sys.exit(f'This needs {name} {wanted}: pip install -e ".[wasm]"')
    if not re.search(r"LLD 14\.", subprocess.getoutput("wasm-ld --version")):
        sys.exit("This needs wasm-ld from LLVM 14 on PATH. Debian 12 has it in the package lld.")


def leaves(kind):
    """The buffers and integers in a Numba type."""
    return (
        [leaf for part in kind.types for leaf in leaves(part)] if hasattr(kind, "types") else [kind]
    )


def doorway(name, inner, arguments):
    """A function that calls `inner` in the way that search/wasm.py describes."""
    lines, values, word = [], [], 0
    for leaf in (leaf for argument in arguments for leaf in leaves(argument)):
        is_buffer = hasattr(leaf, "dtype")
        for at, kind in enumerate(["ptr", "i64"] if is_buffer else ["i64"], word):
            lines += [f"%at{at} = getelementptr i64, ptr %row, i32 {at}"]
            lines += [f"%word{at} = load {kind}, ptr %at{at}"]
        known = {"null": "ptr null", "8": "i64 8", "address": f"ptr %word{word}"}
        parts = [known.get(part, f"i64 %word{word + 1}") for part in ARRAY]
        values += parts if is_buffer else [f"i64 %word{word}"]
        word += 1 + is_buffer
    kinds = ", ".join(value.split()[0] for value in values)
    return f"""
        declare i32 @{inner}(ptr, ptr, {kinds})
        define void @{name}(ptr %row) {{
            %error = alloca ptr
            {os.linesep.join(lines)}
            call i32 @{inner}(ptr %row, ptr %error, {", ".join(values)})
            ret void
        }}"""


def compiled(entry, llvm, machine):
    """One entry and all that it calls, as an object file."""
    from solitaire_widget.analysis.search.wasm import exported_name

    def for_wasm(text):
        module = llvm.parse_assembly(text)
        module.triple, module.data_layout = TRIPLE, str(machine.target_data)
        return module

    (signature,) = entry.signatures
    name, module = exported_name(entry.py_func), for_wasm(entry.inspect_llvm(signature))
    module.get_function(entry.overloads[signature].fndesc.llvm_func_name).name = "inner"
    module.link_in(for_wasm(doorway(name, "inner", signature)))
    for value in [*module.functions, *module.global_variables]:
        if value.name != name and not value.is_declaration:
            value.linkage = "internal"
    builder = llvm.create_pass_builder(machine, llvm.create_pipeline_tuning_options(speed_level=3))
    builder.getModulePassManager().run(module, builder)
    return name, machine.emit_object(module)


def build(scratch):
    # Unoptimised code does not yet depend on the size of a pointer. Cached code cannot be read.
    os.environ.update(NUMBA_OPT="0", NUMBA_CPU_NAME="generic", NUMBA_CACHE_DIR=str(scratch))
    import llvmlite.binding as llvm

    from solitaire_widget.analysis.loading import fill_cache
    from solitaire_widget.analysis.search import compiler, wasm

    with warnings.catch_warnings(action="ignore"):  # that unoptimised code cannot be cached
        fill_cache()
    llvm.initialize_all_targets()
    llvm.initialize_all_asmprinters()
    machine = llvm.Target.from_triple(TRIPLE).create_target_machine(
        opt=3, codemodel="default", reloc="pic", features=FEATURES
    )
    objects = dict(compiled(entry, llvm, machine) for entry in compiler.ENTRIES)
    for name, code in objects.items():
        (scratch / name).write_bytes(code)
    link = ["wasm-ld", "--experimental-pic", "-shared", "--strip-debug", "-o", "linked"]
    subprocess.run(
        [*link, *(f"--export={name}" for name in objects), *objects], cwd=scratch, check=True
    )
    wasm.FILE.write_bytes((scratch / "linked").read_bytes() + stamp())
    print(f"{wasm.FILE.name}: {wasm.FILE.stat().st_size / 1000:.1f} kB")


if __name__ == "__main__":
    check_tools()
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder))
