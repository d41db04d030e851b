"""The base of every public enum."""

from enum import StrEnum
from typing import Any, Self


class Named(StrEnum):
    """Each member is a string equal to its name, which may be looked up in any case."""

    @classmethod
    def _missing_(cls, value: object) -> Self | None:
        return cls.__members__.get(value.upper()) if isinstance(value, str) else None

    @classmethod
    def _received(cls, name: str) -> Self:
        """The member of that name, or a stand-in for one that only a newer release knows."""
        member = cls.__members__.get(name)
        if member is None:
            member = str.__new__(cls, name)
            member._name_ = member._value_ = name
        return member

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return self._received, (self.value,)

    def __repr__(self) -> str:
        return f"{type(self).__name__}.{self.value}"
