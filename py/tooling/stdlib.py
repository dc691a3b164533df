"""Pyodide's standard library, split so that the game can start on part of it.

The build reads every import in the page's code, and has Pyodide say which modules those load. They
ship as bytecode, before the game starts. The others follow as source, once it takes input.
"""

import ast
import json
import sys
import zipfile
from fnmatch import fnmatchcase
from pathlib import Path

from spades.ui.launch import LAUNCH_NEEDS
from tooling import NODE_MODULES, Files
from tooling.bytecode import compiled, compiler_id, loaded_by, stripped
from tooling.files import cached, fingerprint, packed, sha256, zipped

START_UP, LATER = "stdlib-start-up.xz", "stdlib-later.zip"
_SITECUSTOMIZE = Path(__file__).with_name("page_sitecustomize.py")
# Python needs these before it can unpack the others.
_FIRST = ("encodings/__init__.py", "encodings/aliases.py", "encodings/utf_8.py")
# The standard library imports these only once it is called, where the build can't see.
_CALLED_FOR = ("encodings.cp437", "importlib.readers")
# Not shipped, unless the page's code imports them.
_LEFT_OUT = """
    _pyrepl/* asyncio/windows_* dbm/* doctest encodings/cp[5-9]* encodings/cp1* encodings/iso*
    encodings/koi* encodings/mac_* ftplib http/server imaplib mailbox multiprocessing/* optparse
    pdb pickletools poplib pydoc smtplib unittest/* wsgiref/* xml/* xmlrpc/*
"""


def archives(code: Files) -> Files:
    """For a page, and its workers, that run this source code."""
    recipe = code | {"recipe": Path(__file__).read_bytes()}
    listing = cached(
        f"imports-{fingerprint(recipe)}", lambda: json.dumps(imports_in(code)).encode()
    )
    key = f"loaded-{compiler_id()}-{sha256(listing)[:12]}"
    loaded = cached(key, lambda: json.dumps(loaded_by(json.loads(listing))).encode())
    return _split(json.loads(loaded))


def imports_in(code: Files) -> list[tuple[str, str]]:
    """Each standard module and name taken from it, even inside a function. The name may be ""."""
    found = {(module, "") for module in (*LAUNCH_NEEDS, *_CALLED_FOR)}
    for node in (node for source in code.values() for node in ast.walk(ast.parse(source))):
        if isinstance(node, ast.Import):
            found |= {(alias.name, "") for alias in node.names}
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            found |= {(node.module, alias.name) for alias in node.names}
    standard = sys.stdlib_module_names | {"pyodide"}
    return sorted(pair for pair in found if pair[0].partition(".")[0] in standard)


def _split(loaded: dict[str, bool]) -> Files:
    """`loaded` says of each file that start-up needs whether the interpreter has it built in."""
    with zipfile.ZipFile(NODE_MODULES / "pyodide/python_stdlib.zip") as stock:
        files = {name: stock.read(name) for name in stock.namelist() if name.endswith(".py")}
    first = {name: files.pop(name) for name in _FIRST}
    first["sitecustomize.py"] = _SITECUSTOMIZE.read_bytes()
    start_up = {name: files[name] for name in files if loaded.get(name) is False}
    later = {name: files[name] for name in files if name not in loaded and not _is_left_out(name)}
    return {
        "python_stdlib.zip": zipped(compiled(first)),
        START_UP: packed(compiled(start_up)),
        LATER: zipped(stripped(later)),
    }


def _is_left_out(name: str) -> bool:
    return any(fnmatchcase(name, f"{pattern}.py") for pattern in _LEFT_OUT.split())
