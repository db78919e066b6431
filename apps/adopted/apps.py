from django.apps import AppConfig
from django.urls import register_converter


class AdoptedConfig(AppConfig):
    name = "apps.adopted"

    def ready(self) -> None:
        from apps.adopted.types.slugs import SlugConverter

        register_converter(SlugConverter, "adopted")
