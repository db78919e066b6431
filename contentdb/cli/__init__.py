"""The `contentdb` command.

A command's module is imported only when it is needed, and after Django is set up, so it may import
models at its top. To add a command, write it in `commands`, and name it in one of these tables with
its line of the help, which so needs to import none of them.
"""

import gc
import io
import os
import sys
from keyword import iskeyword
from pkgutil import resolve_name
from typing import Any

import click

# These use the database: decorate each with `uses_database`.
_ON_THE_SERVER = {
    "serve": "Run the admin and the REST API.",
    "import": "Import game files into a draft, all or nothing.",
    "export": "Write the game's files.",
    "sheet": "Take the balance grid to a spreadsheet, and back.",
    "user": "Add and list users, and set their passwords.",
    "token": "Create, list and revoke API tokens.",
    "backup": "Write the whole installation to one archive.",
    "restore": "Load a backup into an empty database.",
    "verify": "Check the releases and the published content.",
}
# These need the kinds but no database, and never touch the data folder.
_ON_FILES = {
    "validate": "Check game files.",
    "diff": "Compare two versions of a game file.",
    "schema": "Print the JSON Schema of a game file.",
}
# These run in every build, so they start without Django: decorate each with `uses_server`.
_AS_A_CLIENT = {
    "pull": "Download the game's files.",
    "push": "Send files that were edited by hand to a draft.",
    "promote": "Make a channel serve a release, now or at a set time.",
}
_ALL = _ON_THE_SERVER | _ON_FILES | _AS_A_CLIENT


def set_up_django(settings_module: str) -> None:
    import django
    from django.apps import apps

    from contentdb.cli.failures import explained
    from contentdb.cli.game_apps import check_game_apps

    if not apps.ready:
        os.environ["DJANGO_SETTINGS_MODULE"] = settings_module
        with explained():
            django.setup()
            check_game_apps()


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(_ALL)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, commands in (
            ("Commands on the server", _ON_THE_SERVER),
            ("Commands on files, without a database", _ON_FILES),
            ("Commands that talk to a server", _AS_A_CLIENT),
        ):
            with formatter.section(title):
                formatter.write_dl(list(commands.items()))

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        # Modules last for good, and content is millions of small objects without cycles. By
        # default a tenth of a start, and of an import, would go to looking for some.
        gc.set_threshold(50_000)
        # Django needs its settings before the command can be imported to parse its own options.
        if args[0] in _ON_THE_SERVER:
            set_up_django(
                "contentdb.settings.demo" if "--demo" in args else "contentdb.settings.base"
            )
        resolved = super().resolve_command(ctx, args)
        gc.freeze()
        return resolved

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _ALL:
            return None
        if cmd_name in _ON_FILES:
            set_up_django("contentdb.settings.offline")
        elif cmd_name in _ON_THE_SERVER:  # only to be described, as in a shell's completion
            set_up_django("contentdb.settings.demo")
        name = f"{cmd_name}_" if iskeyword(cmd_name) else cmd_name
        command: click.Command = resolve_name(f"contentdb.cli.commands.{name}:{name}")
        return command

    def invoke(self, ctx: click.Context) -> Any:
        from contentdb.cli.failures import explained  # not at the top, for a quick --help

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
