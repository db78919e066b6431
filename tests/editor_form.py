import re
from html.parser import HTMLParser


class _EditorForm(HTMLParser):
    def __init__(self):
        super().__init__()
        self.data, self.is_inside, self.open = {}, False, None

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.is_inside = "editor" in attrs.get("class", "").split()
        elif not self.is_inside:
            return
        elif tag == "input" and (attrs["type"] != "checkbox" or "checked" in attrs):
            self.data.setdefault(attrs["name"], []).append(attrs.get("value", "on"))
        elif tag in ("select", "textarea"):
            self.open = tag, attrs["name"]
        elif tag == "option" and "selected" in attrs:
            self.data.setdefault(self.open[1], []).append(attrs["value"])

    def handle_data(self, data):
        if self.open and self.open[0] == "textarea":
            self.data[self.open[1]] = [re.sub(r"\r?\n", "\r\n", data.removeprefix("\n"))]

    def handle_endtag(self, tag):
        self.open = None if tag in ("select", "textarea") else self.open
        self.is_inside = self.is_inside and tag != "form"


def form_of(response) -> dict[str, list[str]]:
    """What a browser would send for the record's form on this page."""
    parser = _EditorForm()
    parser.feed(response.text)
    return parser.data
