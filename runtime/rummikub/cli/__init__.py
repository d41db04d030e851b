"""The `rummikub` command."""

import click

from rummikub.cli._commands import compare, presets, replay, review, score, suggest, validate
from rummikub.cli._serving import engine, gateway, serve
from rummikub.cli._streams import CarefulGroup

__all__ = ["main"]


@click.group(
    cls=CarefulGroup,
    commands=[serve, engine, gateway, validate, compare, score, suggest, replay, review, presets],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="rummikub")
def main() -> None:
    """Rummikub's rules: serve them, or ask about a move, a score or a game."""
