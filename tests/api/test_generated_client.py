import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

from tests.acting import DAMAGE, token_of, value_in

SCHEMA = Path(__file__).parents[2] / "docs" / "openapi.yaml"


@pytest.mark.portable
def test_a_generated_client_reads_every_record_and_edits_one(
    live_server, draft, editor, tmp_path, monkeypatch
):
    config = {
        "post_hooks": [],
        "content_type_overrides": {"application/zip": "application/octet-stream"},
    }
    (tmp_path / "config.json").write_text(json.dumps(config))
    command = [sys.executable, "-m", "openapi_python_client", "generate", "--fail-on-warning"]
    options = ["--path", SCHEMA, "--config", "config.json", "--meta", "none"]
    subprocess.run([*command, *options, "--output-path", "generated"], cwd=tmp_path, check=True)
    monkeypatch.syspath_prepend(tmp_path)
    client = import_module("generated").AuthenticatedClient(live_server.url, token_of(editor))

    def call(operation, *arguments, **options):
        function = import_module(f"generated.api.{operation}").sync_detailed
        return function(*arguments, client=client, **options)

    for kind in ("weapons", "skills", "mutations", "effects", "projectiles"):
        page = call(f"{kind}.get_{kind}")
        assert page.parsed.to_dict() == json.loads(page.content)
    read = call("weapons.get_drafts_id_weapons_name", draft.pk, DAMAGE[1])
    read.parsed.basic_attack.actions[0].damage = 9
    edit = {"body": read.parsed, "if_match": read.headers["ETag"]}
    call("weapons.put_drafts_id_weapons_name", draft.pk, DAMAGE[1], **edit)
    assert value_in(draft, *DAMAGE) == 9
