"""An outside program that plays through the line protocol, and may crash, hang or cheat."""

import json
import os
import shlex
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from spades.cli.protocol.wire import (
    MAX_LINE_BYTES,
    Message,
    read_line,
    read_move,
    write_legal,
    write_move,
    write_request,
)
from spades.engine.errors import SpadesError, quoted
from spades.engine.moves import Move
from spades.engine.view import View

PREFIX = "cmd:"
_EXIT_WAIT = 1.0  # seconds for a program to finish once its input has closed
_STDERR_BYTES = 2_000


class Program:
    def __init__(self, name: str, timeout: float) -> None:
        self._name, self._timeout = name, timeout
        self._requests = 0
        # Pipes can't time out on every system, so a thread does the waiting.
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115 (closed in `close`)
        self._is_waiting = False
        try:
            self._process = self._start(name.removeprefix(PREFIX))
        except (OSError, ValueError) as error:
            self._stderr.close()
            raise SpadesError(f"{name} could not start: {error}") from None

    def _start(self, command: str) -> "subprocess.Popen[bytes]":
        if not command.strip():
            raise ValueError(f"write a command after “{PREFIX}”.")
        return subprocess.Popen(
            command if sys.platform == "win32" else shlex.split(command),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._stderr,
            start_new_session=True,  # so that `close` can end its children too
        )

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if view.ask == "blind" and len(moves) == 1:
            return moves[0]
        self._requests += 1
        request = json.dumps({"id": self._requests, **write_request(view), **write_legal(view)})
        try:
            reply = self._reply_to(request)
            move = self._move_in(reply, view)
            if move not in moves:
                raise SpadesError(f"made an illegal move: {json.dumps(write_move(move))}.")
        except SpadesError as error:
            message = f"{self._name} {error}\nThe request was: {request}{self._last_words()}"
            raise SpadesError(message) from None
        return move

    def _reply_to(self, request: str) -> Message:
        self._is_waiting = True
        try:
            line = self._thread.submit(self._exchange, request).result(self._timeout)
        except TimeoutError:
            raise SpadesError(
                f"timed out: no answer in {self._timeout:g} s. "
                "It must end each answer with a newline, and flush it."
            ) from None
        self._is_waiting = False
        if not line:
            try:
                status = self._process.wait(_EXIT_WAIT)
            except subprocess.TimeoutExpired:
                raise SpadesError("closed its input or output without answering.") from None
            raise SpadesError(f"exited with status {status} before it answered.")
        try:
            return read_line(line)
        except SpadesError as error:
            text = quoted(line.decode(errors="replace").strip())
            raise SpadesError(f"answered {text}. {error}") from None

    def _exchange(self, request: str) -> bytes:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests is not None and replies is not None
        try:
            requests.write(request.encode() + b"\n")
            requests.flush()
            return replies.readline(MAX_LINE_BYTES + 1)
        except OSError:
            return b""

    def _move_in(self, reply: Message, view: View) -> Move:
        if reply.get("error") is not None:
            raise SpadesError(f"answered with an error: {reply['error']!s:.400}")
        if reply.get("id") not in (None, self._requests):
            raise SpadesError(f"answered request {self._requests} with id {quoted(reply['id'])}.")
        if "move" not in reply:
            raise SpadesError("answered without a “move”.")
        try:
            return read_move(view.ask, reply["move"])
        except SpadesError as error:
            raise SpadesError(f"made an illegal move. {error}") from None

    def _last_words(self) -> str:
        size = self._stderr.seek(0, os.SEEK_END)
        self._stderr.seek(max(size - _STDERR_BYTES, 0))
        text = self._stderr.read(_STDERR_BYTES).decode(errors="replace").strip()
        return f"\nIts standard error ended with:\n{text}" if text else ""

    def close(self) -> None:
        process = self._process
        assert process.stdin is not None and process.stdout is not None
        try:
            if not self._is_waiting:
                with suppress(OSError, subprocess.TimeoutExpired):
                    process.stdin.close()
                    process.wait(_EXIT_WAIT)
        finally:
            with suppress(OSError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        self._thread.shutdown()
        for stream in (process.stdin, process.stdout, self._stderr):
            with suppress(OSError):
                stream.close()
