"""No page is wider than a phone, or squeezes its words into a column of letters."""

from apps.review.actions.drafts import describe_draft
from tests.acting import COOLDOWN, content_in, force, page_of, propose

# The words that are broken across lines, although they are short.
BROKEN_WORDS = """() => {
  const texts = document.createTreeWalker(document.getElementById("main"), NodeFilter.SHOW_TEXT);
  const broken = [], range = new Range();
  while (texts.nextNode()) {
    if (texts.currentNode.parentElement.closest("pre, textarea")) continue;
    for (const word of texts.currentNode.data.matchAll(/\\b[A-Za-z]{3,12}\\b/g)) {
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      if (new Set([...range.getClientRects()].map((box) => box.y)).size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""
HIDDEN_WIDTH = "(element) => element.scrollWidth - element.clientWidth"


def test_pages_fit_a_phone_whatever_a_title_is(browse, published, admin):
    released = propose(admin, *COOLDOWN, 900)
    describe_draft(draft_id=released.pk, actor=admin, title="long_" * 40, description="")
    force(released)
    draft, uid = propose(admin, *COOLDOWN, 800), content_in().named(*COOLDOWN[:2]).uid
    page = browse(admin, viewport={"width": 390, "height": 800})
    routes = ["", "drafts/", f"drafts/{draft.pk}/", "releases/2/", f"history/skills/{uid}/"]
    routes += [f"auth/user/{admin.pk}/change/", "releases/"]
    for address in [page_of(draft, *COOLDOWN[:2]), *(f"/admin/{route}" for route in routes)]:
        page.goto(address)
        assert page.locator("html").evaluate(HIDDEN_WIDTH) == 0, address
        assert page.evaluate(BROKEN_WORDS) == [], address

    page.set_viewport_size({"width": 1280, "height": 800})
    assert page.locator(".card:has(table)").evaluate(HIDDEN_WIDTH) == 0


def test_a_list_on_a_phone_has_its_cells_and_badges_in_sight(browse, published, admin):
    draft = propose(admin, "effects", "nettle_rash", ("effect_time_type",), "Permanent")
    page = browse(admin, viewport={"width": 390, "height": 800})
    for kind in ("weapons/weapon", "skills/skill", "skills/effect"):
        page.goto(f"/draft/{draft.pk}/admin/{kind}/")
        assert page.locator(".card:has(table)").evaluate(HIDDEN_WIDTH) == 0, kind
    assert page.get_by_text("for 2.4 seconds").bounding_box()["height"] < 30
