"""Pyodide's standard library, refitted so that the first start is quick.

It ships as source, and compiling the modules that every start imports is most of a plain boot.
Those become bytecode, which is larger, and what no card game needs is left out to pay for it.
"""

import zipfile
from fnmatch import fnmatchcase
from pathlib import Path

from tooling import NODE_MODULES
from tooling.bytecode import compiled, compiler_id
from tooling.files import cached, sha256, zipped

# What Pyodide, PyScript, micropip and the game import. Any other module still works, from source.
PRECOMPILED = """
    __future__ _colorize _markupbase _opcode_metadata _py_warnings _pyodide/* _ssl _weakrefset
    annotationlib ast asyncio/* base64 bisect bz2 codeop collections/* compression/*
    concurrent/futures/_base contextlib contextvars copy copyreg dataclasses datetime dis
    encodings/aliases encodings/cp437 enum fnmatch functools glob hashlib heapq html/*
    importlib/_[at]* importlib/[a-z]* inspect ipaddress json/* keyword linecache locale
    logging/__init__ lzma opcode operator pathlib/* pkgutil platform pyodide/* random re/* reprlib
    selectors shutil signal socket ssl string/* struct subprocess sysconfig/* tempfile textwrap
    threading token tokenize traceback types typing urllib/parse warnings weakref zipfile/*
"""
LEFT_OUT = """
    _pyrepl/* asyncio/windows_* dbm/* doctest encodings/cp[5-9]* encodings/cp1* encodings/iso*
    encodings/koi* encodings/mac_* ftplib http/server imaplib mailbox multiprocessing/* optparse
    pdb pickletools poplib pydoc smtplib unittest/* wsgiref/* xml/* xmlrpc/*
"""


def archive() -> bytes:
    return cached(f"stdlib-{compiler_id()}-{sha256(Path(__file__).read_bytes())[:12]}", _refit)


def _refit() -> bytes:
    with zipfile.ZipFile(NODE_MODULES / "pyodide/python_stdlib.zip") as stock:
        names = [name for name in stock.namelist() if not name.endswith("/")]
        files = {name: stock.read(name) for name in names if not _is_in(LEFT_OUT, name)}
    sources = {name: files.pop(name) for name in list(files) if _is_in(PRECOMPILED, name)}
    return zipped(files | compiled(sources))


def _is_in(patterns: str, name: str) -> bool:
    return any(fnmatchcase(name, f"{pattern}.py") for pattern in patterns.split())
