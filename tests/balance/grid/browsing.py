"""Working in the grid's page."""

PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
}"""


def open_grid(page, draft, kind="skills", query=""):
    page.goto(f"/draft/{draft.pk}/admin/balance/{kind}/{query}")
    return page


def cell_of(page, record, text):
    return page.locator("#grid tr", has_text=record).first.get_by_text(text, exact=True)


def type_over(page, record, was, text):
    cell_of(page, record, was).click()
    page.keyboard.type(f"{text}\n")


def button(page, name):
    return page.get_by_role("button", name=name)
