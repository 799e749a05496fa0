PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
# The tests start hundreds of Pythons, which are slow without bytecode.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow test-bundle test-windows bundle lint bench matches screenshots translations puzzles sounds

run: $(VENV)/app-installed
	@-sh tools/system-packages.sh run
	@$(BIN)/tictactoe $(ARGS)

test: MARKS := not slow
test test-slow: $(VENV)/dev-installed
	@sh tools/system-packages.sh run
	@-sh tools/system-packages.sh test
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal -m "$(or $(MARKS),slow)" $(ARGS)

bundle: $(VENV)/dev-installed
	@sh tools/system-packages.sh run bundle
	$(BIN)/python -m tools.bundle

test-bundle: bundle
	@sh tools/system-packages.sh test
	BUNDLE=$$(ls -t build/bundle-linux/*.tar.xz | head -n 1) $(BIN)/pytest tests/desktop/test_bundle.py

test-windows: $(VENV)/dev-installed
	@sh tools/system-packages.sh windows
	xvfb-run --auto-servernum sh tools/wine.sh $(ARGS)

lint: $(VENV)/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

bench: $(VENV)/dev-installed
	@sh tools/system-packages.sh run test
	$(BIN)/python -m tests.benchmarks $(or $(ARGS),window solving five library reading lab bots coach review puzzles)

matches: $(VENV)/dev-installed
	$(BIN)/python -m tests.benchmarks $(or $(ARGS),matches ultimate strength)

screenshots: $(VENV)/dev-installed
	@sh tools/system-packages.sh run test
	$(BIN)/python -m tools.screenshots
	$(BIN)/python -m tools.lesson_pictures

puzzles: $(VENV)/dev-installed
	$(BIN)/python -m tools.make_puzzles $(ARGS)

sounds: $(VENV)/dev-installed
	$(BIN)/python -m tools.make_sounds

translations: $(VENV)/dev-installed
	@sh tools/system-packages.sh translations
	$(BIN)/python tools/translations.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed.")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || sh tools/system-packages.sh venv
	$(PYTHON) -m venv $(VENV)

$(VENV)/app-installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/dev-installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ $(VENV)/app-installed
