PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
DEV := $(VENV)/kernels-built
ENGINE := app/tictactoe/engine
KERNELS := $(wildcard $(ENGINE)/scores.py $(ENGINE)/kernels/*.py $(ENGINE)/kernels/*/*.py tools/kernels/*.py)
# The tests start hundreds of Pythons, which are slow without bytecode.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-slow test-bundle test-windows bundle lint bench matches screenshots translations puzzles sounds

run: $(VENV)/app-installed
	@-sh tools/system-packages.sh run
	@$(BIN)/tictactoe $(ARGS)

test: MARKS := not slow
test test-slow: $(DEV)
	@sh tools/system-packages.sh run
	@-sh tools/system-packages.sh test
	$(BIN)/pytest -n auto --maxprocesses 4 --dist worksteal -m "$(or $(MARKS),slow)" $(ARGS)

bundle: $(DEV)
	@sh tools/system-packages.sh run bundle
	$(BIN)/python -m tools.bundle

test-bundle: bundle
	@sh tools/system-packages.sh test
	BUNDLE=$$(ls -t build/bundle-linux/*.tar.xz | head -n 1) $(BIN)/pytest tests/desktop/test_bundle.py

test-windows: $(DEV)
	@sh tools/system-packages.sh windows
	xvfb-run --auto-servernum sh tools/wine.sh $(ARGS)

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports

bench: $(DEV)
	@sh tools/system-packages.sh run test
	$(BIN)/python -m tests.benchmarks QUICK $(ARGS)

matches: $(DEV)
	@sh tools/system-packages.sh run test
	$(BIN)/python -m tests.benchmarks LONG $(ARGS)

screenshots: $(DEV)
	@sh tools/system-packages.sh run test
	$(BIN)/python -m tools.screenshots
	$(BIN)/python -m tools.lesson_pictures

puzzles: $(DEV)
	$(BIN)/python -m tools.make_puzzles $(ARGS)

sounds: $(DEV)
	$(BIN)/python -m tools.make_sounds

translations: $(DEV)
	@sh tools/system-packages.sh translations
	$(BIN)/python tools/translations.py

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Python 3.11 or later is needed.")'
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || sh tools/system-packages.sh venv
	$(PYTHON) -m venv $(VENV)

# Installing compiles the kernels, with a Numba of its own.
$(VENV)/app-installed: pyproject.toml $(KERNELS) | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

$(VENV)/dev-installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@

$(DEV): $(VENV)/dev-installed $(KERNELS)
	$(BIN)/python -m tools.kernels.compiler
	@touch $@ $(VENV)/app-installed
