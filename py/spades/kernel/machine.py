"""The compiled kernel, loaded with weights, and the searches that share it."""

from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pkgutil import get_data

from spades.engine.view import View
from spades.kernel import hosts, jobs
from spades.kernel.layout import flattened, offset_of, size_of
from spades.kernel.network import Networks, OptionRow
from spades.kernel.reading import BITS, read_opening
from spades.kernel.search import Search

MODULE = "kernel.wasm"
FAILED = -2  # what the module returns when one of its assertions fails


class Workspace:
    """One `Search` record in the module's memory. Fields go by their dotted paths."""

    def __init__(self, host: hosts.Runtime, networks: int, address: int) -> None:
        self._host, self._networks, self._address = host, networks, address

    def run(self, job: int, argument: int = 0) -> int:
        result = self._host.run(self._networks, self._address, job, argument)
        if result == FAILED:
            raise AssertionError(f"The kernel failed in job {job}.")
        return result

    def write(self, path: str, *values: object) -> None:
        """Fills the field, and with more values the fields after it."""
        numbers = array("q", [number for value in values for number in flattened(value)])
        self._host.write(self._address + offset_of(Search, path), numbers.tobytes())

    def read(self, path: str, count: int) -> list[int]:
        data = self._host.read(self._address + offset_of(Search, path), 8 * count)
        return array("q", data).tolist()

    def begin(
        self, view: View, expert_percents: Sequence[int], seed: int, beginners: int = 0
    ) -> bool:
        """Shows the kernel all that a seat knows. False if no deal fits it. `seed` has 31 bits."""
        bits = BITS[view.rules.pack]
        plays = [bits[card] for _, card in view.table.plays]
        self.write("guess.opening", read_opening(view), len(plays), plays)
        self.write("guess.expert_percents", list(expert_percents), beginners)
        return bool(self.run(jobs.BEGIN, seed))


class Machine:
    def __init__(self, stored_weights: bytes) -> None:
        self._host = hosts.start(get_data(__package__, MODULE) or b"")
        self._networks = self._allocate(Networks)
        self._host.write(self._networks + offset_of(Networks, "stored"), stored_weights)
        self._idle: list[Workspace] = []
        self._is_unpacked = False

    @property
    def is_loading(self) -> bool:
        """No workspace can be had until this is over. Only a browser takes any time."""
        return self._host.is_loading

    def last_logits(self, count: int) -> list[int]:
        """Of the options that the networks last scored."""
        first = self._networks + offset_of(Networks, "rows.logit")
        places = (first + row * size_of(OptionRow) for row in range(count))
        return array("q", b"".join(self._host.read(place, 8) for place in places)).tolist()

    @contextmanager
    def workspace(self) -> Iterator[Workspace]:
        """One that nothing else uses meanwhile, so that searches can take turns."""
        if not self._idle:
            self._idle.append(Workspace(self._host, self._networks, self._allocate(Search)))
        workspace = self._idle.pop()
        try:
            if not self._is_unpacked:
                workspace.run(jobs.UNPACK)
                self._is_unpacked = True
            yield workspace
        finally:
            self._idle.append(workspace)

    def _allocate(self, kind: type) -> int:
        return self._host.grow(-(-size_of(kind) // hosts.PAGE)) * hosts.PAGE
