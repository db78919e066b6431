"""OpenID Connect logins. Authlib sees to discovery, state, nonce, PKCE and the signed token."""

import logging
from typing import Any

from authlib.integrations.base_client import MismatchingStateError
from authlib.integrations.django_client import DjangoIntegration, DjangoOAuth2App, OAuthError
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.views import RedirectURLMixin, redirect_to_login
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import Http404, HttpRequest, HttpResponseBase, HttpResponseRedirect
from django.views import View
from requests import RequestException

from apps.accounts.identities import admit

logger = logging.getLogger(__name__)

TIMEOUT = 5  # seconds for each answer of the provider


class SingleSignOn(RedirectURLMixin, View):
    """A POST sends the browser to the provider, which sends it back with a GET."""

    next_page = "admin:index"

    def dispatch(self, request: HttpRequest) -> HttpResponseBase:
        if not settings.CONTENTDB_OIDC:
            raise Http404("Single sign-on is not set up.")
        self.destination = self.get_success_url()
        # Made anew each time, so that discovery notices an outage before the browser is sent there.
        self.client = DjangoOAuth2App(
            DjangoIntegration("sso"),
            client_kwargs={"code_challenge_method": "S256", "default_timeout": TIMEOUT},
            **settings.CONTENTDB_OIDC,
        )
        try:
            return super().dispatch(request)
        except PermissionDenied as refusal:
            reason = str(refusal)
        except MismatchingStateError:
            reason = "That login has expired, or was started in another browser. Try again."
        except RequestException as error:
            logger.warning("Cannot reach the single sign-on provider: %r", error)
            reason = "Single sign-on is not answering. Try again later, or use a password."
        except (OAuthError, ValidationError) as error:
            logger.warning("Single sign-on failed: %r", str(error))
            reason = "Single sign-on did not confirm the login. The server's log has the reason."
        messages.error(request, reason)
        return redirect_to_login(self.destination)

    def post(self, request: HttpRequest) -> HttpResponseBase:
        scope = "openid email profile"
        # Some providers name groups only when asked, and others refuse a scope that they lack.
        offered = self.client.load_server_metadata().get("scopes_supported", [])
        if settings.CONTENTDB_OIDC_ROLES and "groups" in offered:
            scope += " groups"
        back = request.build_absolute_uri(request.path_info)  # without the draft: it is registered
        started = self.client.create_authorization_url(back, scope=scope)
        self.client.save_authorize_data(
            request, redirect_uri=back, next=self.destination, **started
        )
        return HttpResponseRedirect(started["url"])

    def get(self, request: HttpRequest) -> HttpResponseBase:
        started = self.client.framework.get_state_data(request.session, request.GET.get("state"))
        if started:
            self.destination = started["next"]
        user = admit(claims=self._claims(request))
        login(request, user, backend="django.contrib.auth.backends.ModelBackend")
        return HttpResponseRedirect(self.destination)

    def _claims(self, request: HttpRequest) -> dict[str, Any]:
        token = self.client.authorize_access_token(request)
        if "id_token" not in token:
            raise OAuthError(description="The provider sent no ID token.")
        signed = token["userinfo"]
        # Some providers keep the address and the groups out of the ID token.
        has_more = "userinfo_endpoint" in self.client.server_metadata
        more = self.client.userinfo(token=token) if has_more else {}
        claims = {**more, **signed}
        verified = [s.get("email") for s in (signed, more) if s.get("email_verified") is True]
        return claims | {"email_verified": claims.get("email") in verified}
