import io
import json
import lzma
import re
import struct
import zipfile

import pytest

from tooling import BuildError, bytecode, stdlib
from tooling.files import mirror, read_tree, sha256
from tooling.site import assemble


def names_in(archive):
    return set(zipfile.ZipFile(io.BytesIO(archive)).namelist())


def file_ending(built, ending):
    (data,) = (data for path, data in built.items() if path.endswith(ending))
    return data


def test_the_same_source_gives_the_same_site_and_any_change_a_new_version(built):
    version, again = assemble()
    assert again == built
    assert assemble("another")[0] != version


def test_the_service_worker_knows_every_file_by_its_hash(built):
    first_line = built["service-worker.js"].decode().splitlines()[0]
    listed = json.loads(first_line.removeprefix("const BUILD = ").removesuffix(";"))["files"]
    served = built.keys() - {"service-worker.js", ".nojekyll"}
    assert {path: listed[path]["sha256"] for path in listed} == {
        path: sha256(built[path]) for path in served
    }


def test_the_page_and_its_styles_name_only_files_that_exist(built):
    links = re.findall(r'(?:href|src)="([^"#]+)"', built["index.html"].decode())
    css = b"".join(data for path, data in built.items() if path.endswith(".css"))
    urls = re.findall(r"""url\(\s*["']?([^"')]+)""", css.decode())
    named = {url for url in links + urls if not url.startswith(("data:", "#", "%23"))}
    assert "manifest.webmanifest" in named
    assert named <= built.keys()


def test_icons_have_the_sizes_that_the_manifest_claims(built):
    icons = json.loads(built["manifest.webmanifest"])["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert any(icon.get("purpose") == "maskable" for icon in icons)
    for icon in icons:
        width, height = struct.unpack(">II", built[icon["src"]][16:24])
        assert f"{width}x{height}" == icon["sizes"]


def test_the_page_gets_bytecode_and_a_worker_gets_no_interface(built):
    page = names_in(lzma.decompress(file_ending(built, "code.xz")))
    worker = names_in(file_ending(built, "spades-1.0.0-py3-none-any.whl"))
    assert {"spades/ui/main.pyc", "htpy/__init__.pyc", "markupsafe/__init__.pyc"} <= page
    assert not [name for name in page if name.endswith(".py") or "/cli/" in name]
    assert {"spades/engine/__init__.py", "spades/kernel/kernel.wasm"} <= worker
    assert not [name for name in worker if re.search("/(ui|cli|lessons)/", name)]


def test_whatever_the_code_imports_is_there_at_start_up(built):
    start_up = names_in(lzma.decompress(file_ending(built, stdlib.START_UP)))
    later = names_in(file_ending(built, stdlib.LATER))
    assert {"asyncio/timeouts.pyc", "hashlib.pyc", "traceback.pyc"} <= start_up
    assert "email/parser.py" in later
    assert not {f"{name}c" for name in later} & start_up

    source = b"import js, spades\ndef later():\n  import secrets\n  from xml import dom"
    imports = stdlib.imports_in({"new.py": source})
    assert {"secrets.py", "hmac.py", "xml/dom/__init__.py"} <= bytecode.loaded_by(imports).keys()


def test_an_import_that_pyodide_lacks_stops_the_build():
    with pytest.raises(BuildError, match="tkinter"):
        bytecode.loaded_by(stdlib.imports_in({"new.py": b"def later():\n  import tkinter"}))


def test_python_that_does_not_compile_stops_the_build():
    with pytest.raises(BuildError, match=r'(?s)"spades/broken.py", line 2.*SyntaxError'):
        bytecode.compiled({"spades/broken.py": b"fine = 1\ndef (\n"})


def test_mirroring_leaves_nothing_of_an_older_build(tmp_path):
    mirror({"index.html": b"old", "app-1/code.zip": b"old"}, tmp_path)
    newer = {"index.html": b"new", "app-2/code.zip": b"new"}
    mirror(newer, tmp_path)
    assert read_tree(tmp_path) == newer
    assert not (tmp_path / "app-1").exists()
