"""Declares a stored value. Reading, writing and backing it up all follow from the declaration."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from spades.app.registry import Registry
from spades.app.storage.codec import codec_for
from spades.engine.errors import SpadesError

FORMAT = 3  # the one that is written
_T = TypeVar("_T")


@dataclass(frozen=True, eq=False)
class Stored(Generic[_T]):
    """For example, `Stored("streak", Count, 0, "daily streak", describe=str)`."""

    key: str
    type: Any
    default: _T
    title: str  # as in "Your saved … couldn’t be read"
    # Describes the value in Import's list. A value without this stays out of backups.
    describe: Callable[[_T], str] | None = None
    # For format N, a function that converts data of format N or older to format N + 1.
    migrations: Mapping[int, Callable[[Any], Any]] = field(default_factory=dict)
    merge: Callable[[_T, _T], _T] | None = None  # if set, an import merges and does not replace

    def __post_init__(self) -> None:
        codec_for(self.type)  # now, so that the start-up snapshot has it
        STORED.add(self.key, self)

    def read(self, data: Any, data_format: int = FORMAT) -> _T:
        """The value in this JSON data. Any fault in the data raises `SpadesError`."""
        try:
            for older in sorted(self.migrations):
                data = self.migrations[older](data) if data_format <= older else data
            value: _T = codec_for(self.type).read(data)
        except SpadesError:
            raise
        except Exception as error:
            raise SpadesError("It is damaged.") from error
        return value

    def write(self, value: _T) -> Any:
        return codec_for(self.type).write(value)


STORED: Registry[Stored[Any]] = Registry("stored value")
