"""Takes out of Pyodide the exports that only a package with C code could use. The built site loads none.

There are some 8,000. Their list is half of Pyodide's script, and every start walks it several times.
"""

import re
from collections.abc import Iterator

from dinoland.site import Files

_LOADER, _GLUE, _WASM = "pyodide.js", "pyodide.asm.js", "pyodide.asm.wasm"
_DECLARATIONS = re.compile(r"var ([\w$,]+);(?=function assignWasmExports\()")
_ASSIGNMENT = re.compile(r'(?<=[;{])([\w$]+)=Module\["\1"\]=wasmExports\["([\w$]+)"\](?:\.value>>>0)?;')
_WASM_HEADER = 8
_EXPORT_SECTION = 7


def without_unused_exports(pyodide: Files) -> Files:
    """An export is used if Pyodide's scripts name it anywhere but in that list. No code or data changes."""
    glue = pyodide[_GLUE].decode()
    rest = _ASSIGNMENT.sub("", _DECLARATIONS.sub("", glue)) + pyodide[_LOADER].decode()
    words = set(re.findall(r"[\w$]+", rest))
    unused = {variable: export for variable, export in _ASSIGNMENT.findall(glue) if not {variable, export} & words}
    glue = _ASSIGNMENT.sub(lambda found: "" if found[1] in unused else found[0], glue)
    glue = _DECLARATIONS.sub(
        lambda found: f"var {','.join(name for name in found[1].split(',') if name not in unused)};", glue
    )
    return pyodide | {_GLUE: glue.encode(), _WASM: _without(pyodide[_WASM], set(unused.values()))}


def _without(wasm: bytes, unused: set[str]) -> bytes:
    end = _WASM_HEADER
    while True:
        section = end
        size, start = _read_number(wasm, section + 1)
        end = start + size
        if wasm[section] == _EXPORT_SECTION:
            kept = [entry for name, entry in _exports(wasm[start:end]) if name not in unused]
            content = _number(len(kept)) + b"".join(kept)
            return wasm[: section + 1] + _number(len(content)) + content + wasm[end:]


def _exports(section: bytes) -> Iterator[tuple[str, bytes]]:
    """Each is the length of its name, the name, one byte for its kind, and an index."""
    count, start = _read_number(section, 0)
    for _ in range(count):
        length, name = _read_number(section, start)
        _, end = _read_number(section, name + length + 1)
        yield section[name : name + length].decode(), section[start:end]
        start = end


def _read_number(content: bytes, at: int) -> tuple[int, int]:
    """WebAssembly writes a number seven bits to a byte, lowest first. This gives it, and where it ends."""
    if content[at] < 128:
        return content[at], at + 1
    higher, end = _read_number(content, at + 1)
    return content[at] - 128 + (higher << 7), end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([128 + value % 128]) + _number(value >> 7)
