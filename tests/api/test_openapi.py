import io
import subprocess
import sys
from pathlib import Path

from django.core.management import call_command
from playwright.sync_api import expect

from tests.acting import DAMAGE, propose, token_of

STORED = Path(__file__).parents[2] / "docs" / "openapi.yaml"


def test_the_schema_is_valid_and_has_not_drifted():
    """To accept a change: python manage.py spectacular --file docs/openapi.yaml"""
    fresh = io.StringIO()
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=fresh)
    assert fresh.getvalue() == STORED.read_text(encoding="utf-8")


def test_the_browser_of_the_schema_needs_no_other_host(browse, viewer, live_server):
    page, fetched = browse(viewer), []
    page.on("request", lambda request: fetched.append(request.url))
    page.goto("/api/v1/docs/")
    expect(page.get_by_text("/api/v1/drafts/{id}/").first).to_be_visible()
    assert all(url.startswith((live_server.url, "data:")) for url in fetched)


def test_generated_requests_get_only_documented_answers(live_server, published, admin, tmp_path):
    draft = propose(admin, *DAMAGE, 9)
    (tmp_path / "schemathesis.toml").write_text(
        f'[parameters]\n"path.id" = {draft.pk}\n"path.number" = 1\n'
    )
    checks = "not_a_server_error,status_code_conformance,content_type_conformance"
    result = subprocess.run(
        [
            *[Path(sys.executable).with_name("schemathesis"), "run", STORED],
            *["--url", live_server.url, "--header", f"Authorization: Bearer {token_of(admin)}"],
            *["--checks", f"{checks},response_schema_conformance", "--phases", "fuzzing"],
            *["--seed", "1", "--max-examples", "4", "--suppress-health-check", "all"],
            *["--exclude-path-regex", "/close/$"],  # the others would then meet only a closed draft
        ],
        cwd=tmp_path,
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
