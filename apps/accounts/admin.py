from typing import Any, cast

from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.template.loader import render_to_string
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.decorators import method_decorator
from django.views.decorators.http import require_POST
from unfold.admin import ModelAdmin
from unfold.decorators import display

from apps.accounts.forms import AddUserForm, ChangeUserForm, ResetPasswordForm, TokenForm
from apps.accounts.lockouts import is_locked_out, lift_lockout
from apps.accounts.models import Token
from apps.accounts.roles import role_of, set_role
from apps.accounts.tokens import create_token, revoke_token, tokens_managed_by
from apps.accounts.users import people

# The groups are the roles, whose permissions every migration sets anew.
admin.site.unregister([Group, User])


def _actor(request: HttpRequest) -> User:
    return cast(User, request.user)


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User], ModelAdmin):  # type: ignore[misc]
    form = ChangeUserForm
    add_form = AddUserForm
    add_form_template = None  # Django's promises more options after saving, and there are none
    change_password_form = ResetPasswordForm
    list_display = ["username", "role", "email", "is_active", "last_login", "lockout"]
    list_filter = ["is_active"]
    readonly_fields = ["password_button"]

    def get_urls(self) -> list[URLPattern]:
        unlock = self.admin_site.admin_view(self.unlock_view)
        return [path("<int:pk>/unlock/", unlock, name="auth_user_unlock"), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        users = people().annotate(is_locked_out=is_locked_out())
        return users.prefetch_related("groups").order_by("username")

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> list[Any]:
        new_login = ["usable_password", "password1", "password2"]
        login = ["is_active", "password_button"] if obj else new_login
        if obj and obj.identities.exists():
            login.append("unlink")
        return [(None, {"fields": ["username", "email", "role", *login]})]

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> type[ModelForm[User]]:
        form = super().get_form(request, *args, **kwargs)
        return type(form.__name__, (form,), {"actor": request.user})

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False  # history names its authors, so a user is deactivated instead

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        obj.is_staff = True
        obj.save()
        set_role(obj, form.cleaned_data["role"])
        if "role" in form.changed_data:
            obj.identities.update(follows_groups=False)
        if form.cleaned_data.get("unlink"):
            obj.identities.all().delete()

    @method_decorator(require_POST)
    def unlock_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        user = get_object_or_404(people(), pk=pk)
        lift_lockout(user)
        messages.success(request, f"Lifted the lock-out of {user}.")
        return redirect("admin:auth_user_changelist")

    @admin.display(description="password")
    def password_button(self, user: User) -> str:
        return render_to_string("accounts/password_button.html", {"account": user})

    @admin.display(description="")
    def lockout(self, user: User) -> str:
        return render_to_string("accounts/unlock_button.html", {"account": user})

    @admin.display(description="role")
    def role(self, user: User) -> str:
        role = role_of(user)
        return role.label if role else "None"


@admin.register(Token)
class TokenAdmin(ModelAdmin):
    """Everybody manages their own tokens, and an admin everybody's."""

    fields = ["name", "user", "scope", "expires_at"]
    list_display = [
        "prefix",
        "name",
        "user",
        "may",
        "state",
        "last_used_at",
        "expires_at",
        "button",
    ]
    list_display_links = None
    search_fields = ["name", "prefix", "user__username"]

    def get_urls(self) -> list[URLPattern]:
        revoke = self.admin_site.admin_view(self.revoke_view)
        return [path("<int:pk>/revoke/", revoke, name="accounts_token_revoke"), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Token]:
        return tokens_managed_by(_actor(request))

    def has_module_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active

    def has_view_permission(self, request: HttpRequest, obj: Token | None = None) -> bool:
        return request.user.is_active

    def has_add_permission(self, request: HttpRequest) -> bool:
        return request.user.is_active

    def has_change_permission(self, request: HttpRequest, obj: Token | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Token | None = None) -> bool:
        return False

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        actor = _actor(request)
        form = TokenForm(request.POST if request.method == "POST" else None, actor=actor)
        context = {**self.admin_site.each_context(request), "opts": self.opts, "title": "New token"}
        if not form.is_valid():
            return TemplateResponse(request, "accounts/token_form.html", context | {"form": form})
        form_id, used = form.cleaned_data.pop("form_id"), request.session.get("token_forms", [])
        if form_id and form_id in used:
            messages.info(
                request,
                "That token exists already, and cannot be shown again. "
                "If you did not copy it, revoke it and create another.",
            )
            return redirect("admin:accounts_token_changelist")
        _, secret = create_token(actor=actor, **form.cleaned_data)
        request.session["token_forms"] = [*used, form_id]
        # Shown in this very response, because a message would store it in a cookie or the session.
        return TemplateResponse(request, "accounts/token_secret.html", context | {"secret": secret})

    @method_decorator(require_POST)
    def revoke_view(self, request: HttpRequest, pk: int) -> HttpResponse:
        token = get_object_or_404(self.get_queryset(request), pk=pk)
        revoke_token(actor=_actor(request), token=token)
        messages.success(request, f"Revoked {token.prefix}…")
        return redirect("admin:accounts_token_changelist")

    @admin.display(description="scope", ordering="scope")
    def may(self, token: Token) -> str:
        return token.reach

    @display(description="state", label={"active": "success"})
    def state(self, token: Token) -> str:
        return token.state

    @admin.display(description="")
    def button(self, token: Token) -> str:
        return render_to_string("accounts/revoke_button.html", {"token": token})
