PYTHON ?= python3
BIN = .venv/bin

.PHONY: site serve figures test lint bench

site: .venv/installed
	$(BIN)/orca-site build

serve figures: .venv/installed
	$(BIN)/orca-site $@

test: .venv/installed-dev
	$(BIN)/pytest

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml package-lock.json | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

# The accessibility and HTML checks come from npm, and are skipped without it.
.venv/installed-dev: pyproject.toml package-lock.json | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	if command -v npm >/dev/null; then npm ci; fi
	touch $@ .venv/installed
