"""pyoffload cache"""

from __future__ import annotations

import click

from offload.cache import open_cache


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
def cache() -> None:
    """Show or clear the build cache. It may be deleted at any time."""


@cache.command()
def info() -> None:
    """Show its folder, its size and its limit."""
    store = open_cache()
    usage = store.usage()
    click.echo(f"folder   {store.root}")
    click.echo(f"entries  {usage.entries}")
    click.echo(f"size     {usage.size / 2**20:.1f} MiB of {store.limit / 2**20:.0f} MiB")


@cache.command()
def clear() -> None:
    """Delete every entry. The next build makes the runtime again."""
    store = open_cache()
    usage = store.usage()
    store.clear()
    click.echo(f"pyoffload: freed {usage.size / 2**20:.1f} MiB in {store.root}", err=True)


def main(arguments: list[str]) -> None:
    cache.main(arguments, "pyoffload cache")
