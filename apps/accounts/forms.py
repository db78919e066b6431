from typing import Any

from django import forms
from django.apps import apps
from django.conf import settings
from django.contrib.auth.forms import UsernameField
from django.contrib.auth.models import User
from django.utils.crypto import get_random_string
from unfold import forms as unfold_forms
from unfold import widgets

from apps.accounts.lockouts import lift_lockout
from apps.accounts.models import Scope
from apps.accounts.roles import Role, role_of
from apps.accounts.tokens import LONGEST_LIFE_IN_DAYS
from apps.accounts.users import administrators, people, require_free_name


class UserForm(forms.ModelForm[User]):
    role = forms.ChoiceField(
        choices=[
            (Role.VIEWER, "Viewer: reads content, drafts and releases"),
            (Role.EDITOR, "Editor: also edits in drafts, and publishes approved ones"),
            (Role.REVIEWER, "Reviewer: also approves other people’s drafts"),
            (Role.ADMIN, "Admin: also manages users and webhooks, and may skip review"),
        ],
        initial=Role.EDITOR,
        widget=widgets.UnfoldAdminRadioSelectWidget,
    )

    def clean_username(self) -> str:
        name: str = self.cleaned_data["username"]
        if name != self.instance.username:
            require_free_name(name, apart_from=self.instance)
        return name


class AddUserForm(UserForm, unfold_forms.UserCreationForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["usable_password"].label = "Logs in with a password"
        self.fields["usable_password"].help_text = "Without one, the account is for tokens only."
        if settings.CONTENTDB_OIDC:
            self.fields["email"].help_text = "Single sign-on knows them by this, the first time."
            self.fields["usable_password"].help_text = "Single sign-on and tokens need none."


class ChangeUserForm(UserForm):
    unlink = forms.BooleanField(
        label="Unlink from single sign-on",
        help_text="For somebody with a new login at the provider, who is matched by address again.",
        required=False,
        widget=widgets.UnfoldBooleanSwitchWidget,
    )
    actor: User

    class Meta:
        field_classes = {"username": UsernameField}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["role"] = role_of(self.instance)
        self.fields["role"].required = bool(self.initial["role"])  # groups may have taken it away
        self.fields["is_active"].help_text = (
            "Switch off when somebody leaves: they are logged out, their tokens are revoked for "
            "good, and history keeps their name."
        )
        if settings.CONTENTDB_OIDC_ROLES and self.instance not in administrators():
            self.fields["role"].help_text = "A role from their groups replaces this at each login."
        if self.instance == self.actor:
            # So the last admin cannot lock everybody out.
            for name in ("role", "is_active"):
                self.fields[name].disabled = True
                self.fields[name].help_text = "Only another admin can change this for you."


class ResetPasswordForm(unfold_forms.AdminPasswordChangeForm):
    def save(self, commit: bool = True) -> Any:
        lift_lockout(self.user)
        return super().save(commit)


class TokenForm(forms.Form):
    # Names this copy of the form, so that sending it again makes no second token.
    form_id = forms.CharField(
        initial=lambda: get_random_string(12),
        required=False,
        max_length=12,
        widget=forms.HiddenInput,
    )
    name = forms.CharField(
        help_text="What the token is for, such as “nightly build”.",
        required=False,
        max_length=100,
        widget=widgets.UnfoldAdminTextInputWidget,
    )
    scope = forms.ChoiceField(
        choices=Scope.choices, initial=Scope.EXPORT, widget=widgets.UnfoldAdminRadioSelectWidget
    )
    days = forms.IntegerField(
        label="Days until it expires",
        help_text="Leave empty for a token that works until it is revoked.",
        required=False,
        min_value=1,
        max_value=LONGEST_LIFE_IN_DAYS,
        widget=widgets.UnfoldAdminIntegerFieldWidget,
    )

    def __init__(self, *args: Any, actor: User, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        owners = people().filter(is_active=True).order_by("username")
        for_anybody = actor.has_perm("accounts.add_token")
        self.fields["user"] = forms.ModelChoiceField(
            owners if for_anybody else owners.filter(pk=actor.pk),
            help_text="The token can never do more than this user may.",
            initial=actor,
            empty_label=None,
            widget=widgets.UnfoldAdminSelectWidget,
        )
        channels = apps.get_model("channels", "Channel").objects.values_list("name", "name")
        if channels:
            self.fields["channel"] = forms.ChoiceField(
                choices=[("", "Any release"), *channels],
                help_text="For a game server: it reaches only what this channel has served.",
                required=False,
                widget=widgets.UnfoldAdminSelectWidget,
            )

    def clean_channel(self) -> str:
        channel: str = self.cleaned_data["channel"]
        if channel and self.cleaned_data.get("scope") != Scope.EXPORT:
            raise forms.ValidationError("A channel's token can only have the scope export.")
        return channel
