from collections.abc import Callable
from functools import wraps
from typing import Any

import click
from django.conf import settings

from contentdb.cli.codes import check_settings
from contentdb.cli.failures import WrongUsage
from contentdb.cli.progress import working
from contentdb.db import setup
from contentdb.db.unloaded import require_game_apps
from contentdb.demo.load import load_demo

_NEED_NO_KINDS = {"user", "token", "export"}


def uses_database(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command --demo, and open the database before it runs. Goes right above the `def`."""

    @click.option("--demo", is_flag=True, help="Use the sample game's own database.")
    @wraps(command)
    def run(*args: Any, demo: bool, **options: Any) -> None:
        open_database()
        command(*args, **options)

    return run


def open_database() -> None:
    check_settings()
    try:
        settings.CONTENTDB_HOME.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise WrongUsage(
            f"Cannot use {settings.CONTENTDB_HOME} as the data folder: {error.strerror}. "
            "Set CONTENTDB_HOME to a folder that you may write to."
        ) from error
    click.echo(f"Database: {setup.describe()}", err=True)
    setup.require_utf8()
    with working("Opening the database"), setup.set_up_lock():
        if click.get_current_context().find_root().invoked_subcommand not in _NEED_NO_KINDS:
            require_game_apps()
        if copy := setup.migrate():
            click.echo(f"Upgraded the database. Its earlier state is in {copy}", err=True)
        if settings.CONTENTDB_DEMO and click.get_current_context().info_name != "restore":
            load_demo()
