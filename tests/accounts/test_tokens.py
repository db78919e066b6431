from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied, ValidationError
from django.utils import timezone

from apps.accounts.models import Scope, Token
from apps.accounts.tokens import authenticate, create_token, revoke_token
from apps.accounts.users import command_line_user


def test_the_secret_is_not_stored(editor):
    token, secret = create_token(actor=editor, user=editor)

    assert authenticate(secret) == token
    assert secret not in str(Token.objects.values().get())


@pytest.mark.parametrize("secret", ["", "cdb_", "é\x00\ud800"])
def test_any_other_secret_is_nobody(editor, secret):
    create_token(actor=editor, user=editor)
    assert authenticate(secret) is None


def test_use_is_noted_now_and_then_and_otherwise_takes_one_query(editor, django_assert_num_queries):
    _, secret = create_token(actor=editor, user=editor)
    first = authenticate(secret).last_used_at
    with django_assert_num_queries(1):
        assert authenticate(secret).user == editor

    Token.objects.update(last_used_at=first - timedelta(hours=1))
    authenticate(secret)
    assert Token.objects.get().last_used_at >= first


def test_a_token_stops_when_it_expires(editor):
    token, secret = create_token(actor=editor, user=editor, days=30)
    assert authenticate(secret).expires_at == token.created_at + timedelta(days=30)

    Token.objects.update(expires_at=timezone.now())
    assert authenticate(secret) is None


def test_a_deactivated_users_tokens_stop(editor):
    _, secret = create_token(actor=editor, user=editor)
    editor.is_active = False
    editor.save()
    assert authenticate(secret) is None


def test_each_scope_includes_the_ones_before_it():
    allowed = {own: [s for s in Scope.values if Token(scope=own).allows(s)] for own in Scope.values}
    assert allowed == {
        "export": ["export"],
        "read": ["export", "read"],
        "write": ["export", "read", "write"],
    }


def test_only_an_admin_manages_other_peoples_tokens(editor, reviewer, admin):
    token, secret = create_token(actor=admin, user=editor)
    with pytest.raises(PermissionDenied):
        create_token(actor=reviewer, user=editor)
    with pytest.raises(PermissionDenied):
        revoke_token(actor=reviewer, token=token)

    revoke_token(actor=admin, token=token)
    assert authenticate(secret) is None


def test_the_command_line_gets_no_token(admin):
    with pytest.raises(ValidationError):
        create_token(actor=admin, user=command_line_user())
