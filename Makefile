# Use only features of GNU make 3.81, which macOS ships.

BIN := .venv/bin
APP := api/static/index.html
NODE_MODULES := web/node_modules/.package-lock.json
API_TYPES := web/src/api/schema.ts

# The python3 of macOS is too old, and a newer one may exist only as python3.N.
PYTHON ?= python3 python3.14 python3.13 python3.12 python3.11
FOUND_PYTHON = $(shell for python in $(PYTHON); do \
	$$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null \
	&& echo $$python && break; done)

# This Makefile builds the app, so turn off the wheel's build hook.
INSTALL := HATCH_BUILD_NO_HOOKS=true $(BIN)/python -m pip install --quiet \
	--disable-pip-version-check --constraint constraints.txt --editable

# Include folders, so that deleting a file causes a rebuild.
APP_CHANGES := $(shell find web openapi trackers \( -name node_modules -o -name __pycache__ \) -prune \
	-o ! -path $(API_TYPES) -newer $(APP) -print 2>/dev/null)

# Tests start many Python processes. Cache their bytecode, even if the environment turns that off.
RUN_PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/python -m pytest
PYTEST := $(RUN_PYTEST) -n auto --maxprocesses 4 --dist worksteal

# For `make test`: four workers even on two cores, since its tests often wait for a browser or the
# disk. Each free worker takes the next test, in the order that tests/conftest.py sets.
FULL_PYTEST := $(RUN_PYTEST) -n 4 --dist loadgroup --no-loadscope-reorder

TWO_AT_A_TIME := --no-print-directory -j2
CHECKS := test-app check-app check-python

QUICK_TESTS := tests/trackers tests/api -m 'not slow' -k 'not redis'
QUICK_APP_TESTS := --exclude 'simulation/**' --exclude ios.test.ts

GAME :=
GAMES := $(filter-out core,$(patsubst trackers/%/game.py,%,$(wildcard trackers/*/game.py)))
ifneq ($(GAME),)
ifneq ($(filter $(GAMES),$(firstword $(GAME))),$(GAME))
$(error There is no game "$(GAME)". Choose one of: $(sort $(GAMES)))
endif
QUICK_TESTS := tests/trackers/$(GAME)
QUICK_APP_TESTS := src/games/$(GAME)/ --passWithNoTests
endif

# Installs, upgrades, failing processes and WebKit. They are slow, and few changes affect them.
PLATFORM_TESTS := tests/faults tests/packaging tests/webkit tests/browser/platform

# For `make soak`.
SEED := $(shell date +%s)
RUNS := 1000
RANDOM_TESTS := tests/contract \
	tests/api/http/test_mutated_requests.py tests/api/test_fuzzing.py \
	tests/trackers/service/test_digests.py tests/trackers/phone/test_mirror.py tests/trackers/phone/test_two_hosts.py \
	tests/trackers/core/history/test_log.py tests/trackers/insecta/engine/test_tile_placement.py \
	tests/trackers/godzilla/test_random_play.py tests/trackers/guardians/test_corrections.py \
	tests/trackers/mars/engine/test_late_costs.py tests/trackers/mars/expansions/test_random_openings.py

.PHONY: run site quick test test-platforms $(CHECKS) soak bench openapi screenshots pins \
	have-node always
.DELETE_ON_ERROR:

run: $(APP) .venv/installed
	$(BIN)/tablekeeper serve $(ARGS)

site: $(NODE_MODULES) .venv/installed | have-node
	cd web && npm run types && games="$$(../$(BIN)/python -m trackers.phone)" \
		&& VITE_GAMES="$$games" npx vite build --mode site $(ARGS)

quick:
	@$(MAKE) $(TWO_AT_A_TIME) .venv/installed-dev $(API_TYPES)
	@$(MAKE) $(TWO_AT_A_TIME) $(CHECKS) APP_TESTS="$(QUICK_APP_TESTS)"
	$(PYTEST) -q $(QUICK_TESTS) $(ARGS)

test:
	@$(MAKE) $(TWO_AT_A_TIME) .venv/installed-dev $(APP)
	@$(MAKE) $(TWO_AT_A_TIME) $(CHECKS)
	$(FULL_PYTEST) $(addprefix --ignore=,$(PLATFORM_TESTS)) $(ARGS)

test-platforms: $(APP) .venv/installed-dev
	$(PYTEST) $(PLATFORM_TESTS) $(ARGS)

check-python: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

check-app: $(API_TYPES) | have-node
	cd web && npm run check

test-app: $(API_TYPES) | have-node
	cd web && npm test -- --maxWorkers 100% $(APP_TESTS)

soak: $(APP) .venv/installed-dev
	@echo 'To repeat this run: make soak SEED=$(SEED) RUNS=$(RUNS)'
	TABLEKEEPER_SEED=$(SEED) $(PYTEST) $(RANDOM_TESTS) $(ARGS)
	cd web && TABLEKEEPER_SEED=$(SEED) TABLEKEEPER_RUNS=$(RUNS) npx vitest run simulation transfer/shell

bench: $(APP) .venv/installed-dev
	$(BIN)/python -m tests.bench $(ARGS)

# Use a temporary file, so a failure keeps the old document.
openapi: .venv/installed
	$(BIN)/python -m api.openapi > .venv/openapi.json
	mv .venv/openapi.json openapi/openapi.json

screenshots: $(APP) .venv/installed-dev
	$(BIN)/python -m tests.browser.screenshots

# Pins the newest versions that pyproject.toml allows, for every supported system and Python.
pins: .venv/installed-dev
	$(BIN)/uv pip compile pyproject.toml --extra dev --universal --python-version 3.11 \
		--upgrade --quiet --no-annotate --custom-compile-command 'make pins' -o constraints.txt

$(BIN)/python:
	@test -n '$(FOUND_PYTHON)' || { \
		echo 'Tablekeeper needs Python 3.11 or later. Install it from https://www.python.org,'; \
		echo 'or name the one that you have: make run PYTHON=/path/to/python'; exit 1; } >&2
	@$(FOUND_PYTHON) -c 'import ensurepip, venv' 2>/dev/null || { \
		echo 'This Python lacks its venv module. On Debian or Ubuntu:'; \
		echo 'sudo apt install $(notdir $(FOUND_PYTHON))-venv'; exit 1; } >&2
	$(FOUND_PYTHON) -m venv --clear .venv

.venv/installed: pyproject.toml constraints.txt $(BIN)/python
	$(INSTALL) .
	@touch $@

.venv/installed-dev: pyproject.toml constraints.txt $(BIN)/python
	$(INSTALL) '.[dev]'
	@touch $@ .venv/installed

$(NODE_MODULES): web/package.json web/package-lock.json | have-node
	cd web && npm ci --include=dev --ignore-scripts --no-audit --no-fund

$(API_TYPES): openapi/openapi.json $(NODE_MODULES) | have-node
	cd web && npm run types

$(APP): $(NODE_MODULES) $(if $(APP_CHANGES),always) | have-node
	cd web && npm run build

# Vite requires these versions.
have-node:
	@node --version 2>/dev/null \
		| awk -F '[v.]' '{ v = $$2 * 100 + $$3 } END { exit !(v >= 2212 || v >= 2019 && v < 2100) }' \
		&& command -v npm >/dev/null || { \
		echo 'Building the app needs npm and Node.js 20.19+ or 22.12+.'; \
		echo 'Install both from https://nodejs.org'; exit 1; } >&2
