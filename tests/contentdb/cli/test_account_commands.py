import pytest
from django.contrib.auth.models import User

from apps.accounts.roles import role_of
from apps.accounts.tokens import authenticate

pytestmark = pytest.mark.django_db


def test_a_user_is_added_with_the_password_on_standard_input(contentdb):
    contentdb(
        "user", "add", "maria", "--role=reviewer", "--password-stdin", input=" two words \r\n"
    )

    maria = User.objects.get(username="maria")
    assert maria.check_password(" two words ")
    assert role_of(maria) == "reviewer"


def test_without_a_password_or_a_terminal_the_account_is_for_tokens_only(contentdb):
    contentdb("user", "add", "build", "--role=viewer")
    assert contentdb("user", "list").stdout == "build\tviewer\ttokens only\n"


def test_an_address_without_a_password_is_for_single_sign_on(contentdb, settings):
    settings.CONTENTDB_OIDC = {"client_id": "contentdb"}
    added = contentdb("user", "add", "noor", "--role=editor", "--email=noor@example.com")
    assert added.stdout == "Added noor as editor, for single sign-on.\n"
    assert contentdb("user", "list").stdout == "noor\teditor\tsingle sign-on\n"


def test_a_new_password_replaces_the_old(contentdb, editor):
    contentdb("user", "password", editor, input="something else\n")
    editor.refresh_from_db()
    assert editor.check_password("something else")


def test_a_token_is_all_that_is_printed_and_works_until_revoked(contentdb, editor):
    [secret] = contentdb("token", "create", "--user", editor).stdout.splitlines()
    token = authenticate(secret)
    assert (token.user, token.scope) == (editor, "export")

    listed = contentdb("token", "list").stdout
    assert secret not in listed
    contentdb("token", "revoke", listed.split()[0])
    assert authenticate(secret) is None


@pytest.mark.parametrize(
    ("arguments", "typed", "message"),
    [
        (["user", "add", "Eddie", "--role=viewer"], "", "already a user named"),
        (["user", "add", "two words", "--role=viewer"], "", "valid username"),
        (["user", "add", "new", "--role=viewer", "--email=nowhere"], "", "valid email"),
        (["user", "add", "new", "--role=viewer", "--password-stdin"], "", "holds no password"),
        (["user", "password", "eddie"], "short\n", "too short"),
        (["user", "password", "nobody"], "", "no user named nobody"),
        (["token", "create", "--user=command line"], "", "no user named"),
        (["token", "create", "--user=eddie", "--days=0"], "", "lasts from 1 to"),
        (["token", "revoke", "cdb_"], "", "No token starts like that"),
    ],
)
def test_a_mistake_is_explained(contentdb, editor, arguments, typed, message):
    assert message in contentdb(*arguments, input=typed, code=2).stderr
