PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-all lint format models docs bench

demo: .venv/installed
	$(BIN)/borewise demo

test: .venv/installed-dev
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n auto -m "not thorough"

test-all: .venv/installed-dev
	OMP_NUM_THREADS=1 $(BIN)/pytest -q -n auto

# The checkout is the package, so mypy has to see it under the package's name.
lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	@tmp=$$(mktemp -d) && trap 'rm -rf "$$tmp"' EXIT && ln -s "$(CURDIR)" "$$tmp/borewise" && cd "$$tmp" && \
	"$(CURDIR)/$(BIN)/mypy" --config-file borewise/pyproject.toml --cache-dir "$(CURDIR)/.mypy_cache" -p borewise

format: .venv/installed-dev
	$(BIN)/ruff check --fix-only -q .
	$(BIN)/ruff format -q .

models: .venv/installed
	$(BIN)/python -m borewise.models.rebuild

docs: .venv/installed-dev
	$(BIN)/python docs/generate.py

bench: .venv/installed-bench
	$(BIN)/python benchmarks/run.py $(ONLY)

.venv/bin/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | .venv/bin/python
	$(BIN)/pip install -q -e .
	touch $@

# uv installs in a fraction of pip's time.
.venv/installed-%: pyproject.toml | .venv/bin/python
	$(BIN)/pip install -q uv
	$(BIN)/uv pip install -q --python $(BIN)/python -e ".[$*]"
	touch .venv/installed $@
