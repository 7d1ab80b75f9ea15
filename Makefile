PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
TORCH := $(shell grep '^torch==' requirements.txt)
BUNDLE := gatviz/board/bundle.js

.PHONY: bundle run test test-wheel test-access lint bench pictures browser cpu-torch

run: .venv/.app
	$(BIN)/streamlit run app.py

test: .venv/.dev browser
	$(BIN)/pytest

test-wheel: .venv/.dev browser
	$(BIN)/pytest tests/browser/installed.py

test-access: .venv/.dev browser node_modules/.installed
	$(BIN)/pytest tests/browser/accessibility.py

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx eslint gatviz
	npx prettier --check "gatviz/**/*.{js,ts,css}"
	npx tsc --checkJs
	npm run --silent bundle | cmp - $(BUNDLE) || { echo "The bundle is stale: run make bundle."; exit 1; }

bundle: node_modules/.installed
	npm run --silent bundle -- --outfile=$(BUNDLE)

bench: .venv/.dev browser
	$(BIN)/python -m benchmarks

pictures: .venv/.dev browser
	$(BIN)/python -m docs.pictures

# Linux's default torch is the 5 GB CUDA build, so ask once for the CPU build first.
cpu-torch:
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --no-deps --retries 0 --timeout 10 \
		--index-url https://download.pytorch.org/whl/cpu '$(TORCH)' \
		|| echo "No CPU build of torch within reach: taking the default build."

.venv/.app: requirements.txt
	$(MAKE) cpu-torch
	$(BIN)/pip install --quiet -r requirements.txt
	touch $@

.venv/.dev: .venv/.app requirements-dev.txt
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@

# A Chromium on PATH will do. Otherwise Debian's, as root, or else Playwright's own.
browser: .venv/.dev
	@command -v chromium >/dev/null \
		|| { [ "$$(id -u)" = 0 ] && [ "$$(. /etc/os-release && echo $$ID)" = debian ] \
			&& apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium; } \
		|| $(BIN)/playwright install --with-deps chromium

node_modules/.installed: package.json
	npm install --no-audit --no-fund --no-package-lock
	touch $@
