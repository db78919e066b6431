import secrets

import click
from django.conf import settings
from django.contrib.auth.models import User

from apps.accounts.lockouts import lift_lockout
from apps.accounts.roles import Role, set_role
from apps.accounts.users import add_user, administrators, set_password
from contentdb.cli.database import uses_database
from contentdb.cli.failures import WrongUsage
from contentdb.db import setup
from contentdb.web import server

FIRST_ADMIN = "admin"


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="0.0.0.0 lets others connect.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535))
@click.option(
    "--threads",
    default=8,
    show_default=True,
    type=click.IntRange(1, 256),
    help="How many reads, and as many writes, to work on at once.",
)
@click.option(
    "--no-admin", is_flag=True, help="Create no first admin, so that no password reaches a log."
)
@uses_database
def serve(host: str, port: int, threads: int, no_admin: bool) -> None:
    """Run the admin and the REST API.

    Migrates the database first. With no administrator, creates `admin` and prints a random
    password once.

    \b
    contentdb serve --demo
    contentdb serve --host 0.0.0.0 --port 8080
    """
    try:
        listener = server.listen(host, port)
    except OSError as error:
        reason = str(error.strerror).partition(" (while")[0]
        raise WrongUsage(
            f"Cannot listen on {host}:{port}: {reason}. Choose another --host or --port."
        ) from error
    with setup.set_up_lock():
        str(settings.SECRET_KEY)  # generated now, so that processes starting together share one
        if settings.CONTENTDB_DEMO:
            _renew_demo_login()
        elif not administrators().exists():
            _offer_first_admin(create=not no_admin)
    local = server.address_of(listener)
    public = f" as {settings.CONTENTDB_PUBLIC_URL}/" if settings.CONTENTDB_PUBLIC_URL else ""
    ready = f"Serving on {local}/{public} (Ctrl+C stops)"
    server.run(listener, threads=threads, on_ready=lambda: click.echo(ready))


def _offer_first_admin(*, create: bool) -> None:
    if not create or User.objects.filter(username__iexact=FIRST_ADMIN).exists():
        advice = "Add one: contentdb user add NAME --role admin"
        click.echo(f"No admin can log in with a password. {advice}", err=True)
        return
    password = secrets.token_hex(10)
    add_user(FIRST_ADMIN, Role.ADMIN, password)
    click.echo(f"Log in as {FIRST_ADMIN} with password {password}")
    click.echo(f"It is shown only once. To set another: contentdb user password {FIRST_ADMIN}")


def _renew_demo_login() -> None:
    password = secrets.token_hex(10)
    user, _ = User.objects.update_or_create(
        username=FIRST_ADMIN, defaults={"is_active": True, "is_staff": True}
    )
    set_role(user, Role.ADMIN)
    set_password(user, password)
    lift_lockout(user)
    click.echo(f"Log in as {FIRST_ADMIN} with password {password}")
