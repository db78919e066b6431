"""An OpenID Connect provider on loopback: django-oauth-toolkit, with a login that believes anybody.

Run it with a folder for its database. It prints its address. `PUT /users/SUBJECT` sets a person's
claims, of which those under "userinfo" stay out of the ID token.
"""

import json
import sys

import django
import waitress
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import include, path
from jwcrypto.jwk import JWK

settings.configure(
    SECRET_KEY="only for tests",
    ALLOWED_HOSTS=["127.0.0.1"],
    ROOT_URLCONF=__name__,
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "oauth2_provider"],
    MIGRATION_MODULES=dict.fromkeys(["auth", "contenttypes", "oauth2_provider"]),
    DATABASES={"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": f"{sys.argv[1]}/db"}},
    PASSWORD_HASHERS=["django.contrib.auth.hashers.MD5PasswordHasher"],
    OAUTH2_PROVIDER={
        "OIDC_ENABLED": True,
        "OIDC_RSA_PRIVATE_KEY": JWK.generate(kty="RSA").export_to_pem(True, None).decode(),
        "PKCE_REQUIRED": True,
        "SCOPES": dict.fromkeys(["openid", "email", "profile", "groups"], ""),
        "OAUTH2_VALIDATOR_CLASS": f"{__name__}.Validator",
    },
)
django.setup()

from django.contrib.auth.models import User  # noqa: E402
from oauth2_provider.models import Application  # noqa: E402
from oauth2_provider.oauth2_validators import OAuth2Validator  # noqa: E402

CLAIMS = {}
LOGIN = """<form method="post"><input name="sub" placeholder="sub">
<button>Authorize</button><button name="deny">Deny</button></form>"""


class Validator(OAuth2Validator):
    oidc_claim_scope = OAuth2Validator.oidc_claim_scope | {"groups": "groups"}

    def validate_redirect_uri(self, client_id, redirect_uri, *args, **kwargs):
        return redirect_uri.endswith("/admin/login/sso/")  # the tests' port varies

    def get_additional_claims(self, request):
        return CLAIMS[request.user.username] | {"sub": request.user.username}

    def get_userinfo_claims(self, request):
        later = CLAIMS[request.user.username].get("userinfo", {})
        return super().get_userinfo_claims(request) | later


def set_claims(request, subject):
    User.objects.get_or_create(username=subject, defaults={"last_login": "2000-01-01T00:00Z"})
    CLAIMS[subject] = json.loads(request.body)
    return HttpResponse()


def authorize(request):
    from oauth2_provider.views import AuthorizationView

    if request.method == "GET":
        return HttpResponse(LOGIN)
    if "deny" in request.POST:
        return redirect(
            "{redirect_uri}?error=access_denied&state={state}".format(**request.GET.dict())
        )
    request.user = User.objects.get(username=request.POST["sub"])
    request.method = "GET"
    return AuthorizationView.as_view()(request)


urlpatterns = [
    path("users/<subject>", set_claims),
    path("authorize/", authorize),
    path("", include("oauth2_provider.urls")),
]

call_command("migrate", run_syncdb=True, verbosity=0, skip_checks=True)
Application.objects.create(
    client_id="contentdb",
    client_secret="secret",
    client_type="confidential",
    authorization_grant_type="authorization-code",
    algorithm="RS256",
    skip_authorization=True,
)
server = waitress.create_server(get_wsgi_application(), host="127.0.0.1", port=0)
print(f"http://127.0.0.1:{server.effective_port}", flush=True)
server.run()
