import io

from PIL import Image

from apps.assets.files import asset_file
from tests.acting import content_in


def image(colour="red", size=(16, 16), format="PNG", **options):
    buffer = io.BytesIO()
    Image.new("RGB", size, colour).save(buffer, format, **options)
    return buffer.getvalue()


def hash_of(colour):
    return asset_file("a.png", image(colour)).picture


def assets(draft=None):
    """The hash of each one's picture, by its path."""
    return {r.name: r.doc.get("picture", "") for r in content_in(draft).of("game_assets").values()}
