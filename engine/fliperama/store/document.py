"""A versioned JSON document: its schema, its migrations, and its text."""

import json
from collections.abc import Callable
from dataclasses import Field, asdict, dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeVar

import dacite


class Schema(Protocol):
    """A frozen dataclass whose fields all have defaults."""

    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]


T = TypeVar("T", bound=Schema)
Migration = Callable[[dict[str, Any]], dict[str, Any]]
"""Turns a document's JSON object from one version into the next."""


class NewerVersionError(Exception):
    """The data comes from a newer release, and must not be overwritten."""


class InvalidDocumentError(ValueError):
    """The data does not fit the document's schema."""


@dataclass(frozen=True)
class Document(Generic[T]):
    """One kind of saved data: its name, its dataclass, and the migrations from older versions."""

    name: str
    schema: type[T]
    """A frozen dataclass whose fields all have defaults."""
    migrations: tuple[Migration, ...] = ()
    """The first turns version 1 into version 2, and so on."""

    @property
    def version(self) -> int:
        return 1 + len(self.migrations)

    def encode(self, value: T) -> str:
        """A value as JSON text."""
        return json.dumps(asdict(value), allow_nan=False)

    def decode(self, version: int, text: str) -> T:
        """A value from JSON text of this version, migrated if it is older."""
        if version > self.version:
            raise NewerVersionError(f"{self.name} has version {version}")
        config = dacite.Config(cast=[tuple], strict=version == self.version)
        try:
            fields = json.loads(text)
            if version < 1 or not isinstance(fields, dict):
                raise ValueError("expected a JSON object of version 1 or later")
            for migrate in self.migrations[version - 1 :]:
                fields = migrate(fields)
            return dacite.from_dict(self.schema, fields, config)
        except dacite.UnexpectedDataError as error:
            # A later release added a field, which writing this document would erase.
            raise NewerVersionError(f"{self.name}: {error}") from error
        except Exception as error:  # Migrations and validators can raise anything on bad data.
            raise InvalidDocumentError(f"{self.name}: {error}") from error

    def checked(self, value: T) -> T:
        """The value as it would be read back. Raises if it could not be."""
        if not isinstance(value, self.schema):
            raise TypeError(
                f"{self.name} holds a {self.schema.__name__}, not a {type(value).__name__}"
            )
        text = self.encode(value)
        read_back = self.decode(self.version, text)
        if self.encode(read_back) != text:  # a string given for a tuple is split into letters
            raise InvalidDocumentError(f"{self.name}: {value} would be read back as {read_back}")
        return read_back
