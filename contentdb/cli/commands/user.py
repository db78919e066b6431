import sys

import click
from django.contrib.auth.models import User
from django.contrib.auth.password_validation import validate_password

from apps.accounts.lockouts import lift_lockout
from apps.accounts.roles import Role, role_of
from apps.accounts.users import add_user, may_use_single_sign_on, people, set_password
from contentdb.cli.database import uses_database
from contentdb.cli.failures import WrongUsage

password_stdin = click.option(
    "--password-stdin", is_flag=True, help="Read the password from standard input."
)


@click.group()
def user() -> None:
    """Add and list users, and set their passwords."""


@user.command()
@click.argument("name")
@click.option("--role", required=True, type=click.Choice(Role.values))
@click.option("--email", default="", help="For single sign-on, and for news of drafts.")
@password_stdin
@uses_database
def add(name: str, role: str, email: str, password_stdin: bool) -> None:
    """Add a user. Without a password, the account is for single sign-on or tokens.

    \b
    contentdb user add maria --role reviewer
    contentdb user add noor --role editor --email noor@example.com < /dev/null
    contentdb user add build --role viewer < /dev/null
    """
    if password_stdin:
        password = _read_password()
    elif sys.stdin.isatty():
        password = _ask("Password (empty for single sign-on or tokens only)", default="")
    else:
        password = ""
    if password:
        validate_password(password)
    account = add_user(name, role, password or None, email=email)
    click.echo(f"Added {name} as {role}{'' if password else f', for {_use_of(account)}'}.")


@user.command()
@click.argument("name")
@password_stdin
@uses_database
def password(name: str, password_stdin: bool) -> None:
    """Set a new password, and lift a lock-out after failed logins.

    Asks for it in a terminal, and otherwise reads it from standard input.
    """
    account = find_user(name)
    new = _read_password() if password_stdin or not sys.stdin.isatty() else _ask("New password")
    validate_password(new)
    set_password(account, new)
    lift_lockout(account)
    click.echo(f"Set the password of {name}.")


@user.command("list")
@uses_database
def list_users() -> None:
    """List the users and their roles."""
    for account in people().prefetch_related("groups").order_by("username"):
        state = "active" if account.has_usable_password() else _use_of(account)
        state = state if account.is_active else "deactivated"
        click.echo(f"{account}\t{role_of(account) or 'no role'}\t{state}")


def find_user(name: str) -> User:
    if account := people().filter(username=name).first():
        return account
    raise WrongUsage(f"There is no user named {name}. See: contentdb user list")


def _use_of(passwordless: User) -> str:
    return "single sign-on" if may_use_single_sign_on(passwordless) else "tokens only"


def _read_password() -> str:
    if password := sys.stdin.readline().rstrip("\r\n"):
        return password
    raise WrongUsage("Standard input holds no password.")


def _ask(question: str, default: str | None = None) -> str:
    return str(
        click.prompt(
            question,
            default=default,
            show_default=False,
            hide_input=True,
            confirmation_prompt=True,
            err=True,
        )
    )
