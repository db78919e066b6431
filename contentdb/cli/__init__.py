"""The `contentdb` command.

A command's module is imported only when it is needed, and after Django is set up, so it may import
models at its top. To add a command, write it in `commands`, and name it in one of the two sets.
"""

import gc
import io
import os
import sys
from keyword import iskeyword
from pkgutil import resolve_name
from typing import Any

import click
import django
from django.apps import apps

from contentdb.cli.failures import explained

# These use the database: decorate each with `uses_database`.
DATABASE_COMMANDS = {
    "backup",
    "export",
    "import",
    "restore",
    "serve",
    "sheet",
    "token",
    "user",
    "verify",
}

# These run with no database configured, and never touch the data folder.
OFFLINE_COMMANDS = {"diff", "pull", "push", "schema", "validate"}


def set_up_django(settings_module: str) -> None:
    if not apps.ready:
        os.environ["DJANGO_SETTINGS_MODULE"] = settings_module
        with explained():
            django.setup()
        # Content is millions of small objects without cycles. By default a tenth of an import's
        # time would go to looking for some.
        gc.freeze()
        gc.set_threshold(50_000)


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        # The help imports every command. These settings have every app, and no DATABASE_URL.
        set_up_django("contentdb.settings.demo")
        return sorted(DATABASE_COMMANDS | OFFLINE_COMMANDS)

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        # Django needs its settings before the command can be imported to parse its own options.
        if args[0] in DATABASE_COMMANDS:
            set_up_django(
                "contentdb.settings.demo" if "--demo" in args else "contentdb.settings.base"
            )
        return super().resolve_command(ctx, args)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in DATABASE_COMMANDS | OFFLINE_COMMANDS:
            return None
        set_up_django("contentdb.settings.offline")
        name = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name
        command: click.Command = resolve_name(f"contentdb.cli.commands.{name}:{name}")
        return command

    def invoke(self, ctx: click.Context) -> Any:
        with explained():
            return super().invoke(ctx)


@click.group(cls=Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="contentdb")
def main() -> None:
    """Edit, review and release a game's JSON content.

    To look around a sample game, run: contentdb serve --demo
    """
    # On Windows a redirected stream has a legacy encoding, without the arrows in our messages.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
