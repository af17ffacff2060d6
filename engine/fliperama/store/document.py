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


class NewerVersionError(Exception):
    """The data comes from a newer release, and must not be overwritten."""


class InvalidDocumentError(ValueError):
    """The text is no value of the document's schema."""


@dataclass(frozen=True)
class Document(Generic[T]):
    name: str
    schema: type[T]
    migrations: tuple[Migration, ...] = ()
    """The first turns version 1 into version 2, and so on."""

    @property
    def version(self) -> int:
        return 1 + len(self.migrations)

    def encode(self, value: T) -> str:
        return json.dumps(asdict(value), allow_nan=False)

    def decode(self, version: int, text: str) -> T:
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
        return self.decode(self.version, self.encode(value))
