"""A versioned JSON document: its schema, its migrations, and its text."""

import json
import traceback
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
        except dacite.UnexpectedDataError:
            # A later release added a field, which writing this document would erase.
            raise NewerVersionError(f"{self.name} has an unknown field") from None
        except Exception as error:  # Migrations and validators can raise anything on bad data.
            raise InvalidDocumentError(f"{self.name}: {describe(error)}") from None

    def checked(self, value: T) -> T:
        """The value as it would be read back. Raises if it could not be."""
        if not isinstance(value, self.schema):
            raise TypeError(
                f"{self.name} holds a {self.schema.__name__}, not a {type(value).__name__}"
            )
        text = self.encode(value)
        read_back = self.decode(self.version, text)
        if self.encode(read_back) != text:  # a string given for a tuple is split into letters
            given, read = json.loads(text), json.loads(self.encode(read_back))
            names = ", ".join(name for name in given if given[name] != read.get(name))
            raise InvalidDocumentError(f"{self.name}: {names} would be read back as another value")
        return read_back


def describe(error: Exception) -> str:
    """Say what failed and where, without the error's message: it may quote a stored password."""
    if isinstance(error, dacite.DaciteFieldError):
        return f"the field {error.field_path} is missing or of the wrong type"
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__} in {place.name} ({place.filename}, line {place.lineno})"
