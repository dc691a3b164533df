import os
import re
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from spades.cli import serve
from tooling import ROOT


def test_the_installed_wheel_serves_the_game_outside_the_checkout(built, tmp_path):
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-build-isolation"]
    install = [*pip, "--no-deps", "--no-compile", "--target", tmp_path, ROOT]
    subprocess.run(install, check=True, env=os.environ | {"SPADES_RELAYS": ""})
    command = [sys.executable, "-m", "spades", "serve", "--port", "0"]
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE) as server:
        try:
            url = re.search(r"http://\S+", server.stdout.readline().decode()).group()
            get = build_opener(ProxyHandler({})).open
            assert {path: get(url + path).read() for path in built} == built
            wasm = next(path for path in built if path.endswith(".wasm"))
            assert get(url + wasm).headers["Content-Type"] == "application/wasm"
        finally:
            server.terminate()


def test_a_port_that_cannot_be_had_is_explained(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        for port in (taken.getsockname()[1], 70000):
            assert serve.serve_until_stopped(tmp_path, port) == 1
            assert f"Can't serve on port {port}" in capsys.readouterr().err
