PYTHON ?= python3
BIN = .venv/bin
INSTALL = $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt

.PHONY: run test lint bench constraints

run: .venv/.run  ## Serve the sample game. ARGS="--port 8080" passes options on, here and below.
	$(BIN)/contentdb serve --demo $(ARGS)

test: .venv/.test  ## On SQLite, or on PostgreSQL with DATABASE_URL set.
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: .venv/.lint
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	DATABASE_URL= CONTENTDB_HOME=.venv/lint $(BIN)/python manage.py check --fail-level WARNING
	DATABASE_URL= CONTENTDB_HOME=.venv/lint $(BIN)/python manage.py makemigrations --check --dry-run

bench: .venv/.test build/peer  ## The figures of docs/performance.md.
	PATH="$$PATH:$(CURDIR)/build/peer/bin" $(BIN)/python -m benchmarks $(ARGS)

build/peer:  # what the benchmark compares validate with
	$(PYTHON) -m venv $@
	$@/bin/pip install --quiet check-jsonschema==0.40.0

constraints:  ## Pin the newest versions that pyproject.toml allows.
	$(PYTHON) -m venv --clear build/newest
	build/newest/bin/pip install --quiet -e ".[test,lint]"
	build/newest/bin/pip freeze --exclude-editable > constraints.txt

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"contentdb needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")'
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e .
	@touch $@

.venv/.test .venv/.lint: .venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(INSTALL) -e ".[$*]"
	@touch $@ .venv/.run
