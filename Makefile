PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
TORCH := $(shell grep '^torch==' requirements.txt)
GECKODRIVER := $(VENV)/geckodriver
FRESH := $(VENV)/bundles
OLDEST := $(VENV)/oldest
LIBRARY_TESTS := tests/test_api.py tests/test_attention.py tests/test_docs.py tests/test_oracles.py \
	tests/layers tests/models tests/formats tests/readers tests/screens/real_model/test_loading.py
ENGINE_PACKAGES := webkit2gtk-driver firefox-esr xvfb xclip
TEX_PACKAGES := texlive-latex-base texlive-latex-recommended

# Each worker has a server and a browser of its own, so torch gets one thread.
WORKERS ?= 2
PYTEST := OMP_NUM_THREADS=1 MKL_NUM_THREADS=1 $(BIN)/pytest --durations=15
PARALLEL := --numprocesses=$(WORKERS) --dist=worksteal

apt-install = dpkg -s $(1) >/dev/null 2>&1 \
	|| { apt-get update -qq && apt-get install -y -qq --no-install-recommends $(1) >/dev/null; } \
	|| { echo "Install Debian's $(1), as root."; exit 1; }

.PHONY: bundle run room site test test-wheel test-access test-engines test-oldest lint bench pictures
.PHONY: install-all debian-packages browser rsvg engines geckodriver

run: .venv/.app
	$(BIN)/python -m gatviz.cli

# The same, open to the other computers on your network.
room: .venv/.app
	$(BIN)/python -m gatviz.cli --room

# A static site. For example: make site OPTIONS='--download-models lecture.gatviz.json'
site: .venv/.app
	$(BIN)/python -m gatviz.cli --publish public $(OPTIONS)

test: .venv/.dev browser rsvg node_modules/.installed
	node --test tests/board/*.test.js
	$(PYTEST) $(PARALLEL)

test-wheel: .venv/.dev browser
	$(PYTEST) tests/browser/installed.py

test-access: .venv/.dev browser node_modules/.installed
	$(PYTEST) $(PARALLEL) tests/browser/accessibility.py

test-engines: .venv/.dev engines node_modules/.installed
	PATH="$$PATH:$(abspath $(GECKODRIVER))/bin" SE_OFFLINE=true $(PYTEST) $(PARALLEL) tests/engines

# The library on the oldest torch and transformers that it admits. It needs micromamba.
test-oldest: $(OLDEST)/.installed
	OMP_NUM_THREADS=1 $(OLDEST)/bin/python -m pytest $(LIBRARY_TESTS)

lint: .venv/.dev node_modules/.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npx eslint "{gatviz,tests}/**/*.js"
	npx prettier --check "{gatviz,tests}/**/*.{js,ts,css}"
	npx tsc --checkJs
	npm run --silent bundle -- --outdir=$(FRESH)
	for name in bundle.js heads.bundle.js; do cmp $(FRESH)/$$name gatviz/board/$$name \
		|| { echo "A bundle is stale: run make bundle."; exit 1; }; done

bundle: node_modules/.installed
	npm run --silent bundle -- --outdir=gatviz/board

bench: .venv/.dev browser
	$(BIN)/python -m benchmarks

pictures: .venv/.dev browser
	$(BIN)/python -m docs.pictures

# Linux's default torch is the 5 GB CUDA build, so ask once for the CPU build first.
.venv/.app: requirements.txt
	$(PYTHON) -m venv $(VENV)
	$(BIN)/pip install --quiet --no-deps --retries 0 --timeout 10 \
		--index-url https://download.pytorch.org/whl/cpu '$(TORCH)' \
		|| echo "No CPU build of torch within reach: taking the default build."
	$(BIN)/pip install --quiet -r requirements.txt
	touch $@

.venv/.dev: .venv/.app requirements-dev.txt
	$(BIN)/pip install --quiet -r requirements-dev.txt
	touch $@

$(OLDEST)/bin/python:
	micromamba create --quiet --yes --prefix $(abspath $(OLDEST)) -c conda-forge \
		python=3.12 pip 'pytorch=2.10=cpu_generic*'

# With torch named, pip fails where gatviz would otherwise replace it.
$(OLDEST)/.installed: pyproject.toml requirements-oldest.txt | $(OLDEST)/bin/python
	$(OLDEST)/bin/python -m pip install --quiet 'torch==2.10.*' -r requirements-oldest.txt -e '.[models]'
	touch $@

# A Chromium on PATH will do. Otherwise Debian's, as root, or else Playwright's own.
browser: .venv/.dev
	@command -v chromium-headless-shell >/dev/null \
		|| { [ "$$(id -u)" = 0 ] && [ "$$(. /etc/os-release && echo $$ID)" = debian ] \
			&& apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell; } \
		|| command -v chromium >/dev/null \
		|| $(BIN)/playwright install --with-deps chromium

# A second renderer for the SVG export.
rsvg:
	@command -v rsvg-convert >/dev/null || $(call apt-install,librsvg2-bin)

node_modules/.installed: package.json
	npm install --no-audit --no-fund --no-package-lock
	touch $@

engines: geckodriver
	@$(call apt-install,$(ENGINE_PACKAGES))

# Debian has no geckodriver. One on PATH will do, or else conda-forge's.
geckodriver:
	@command -v geckodriver >/dev/null || [ -x $(GECKODRIVER)/bin/geckodriver ] \
		|| micromamba create --quiet --yes --prefix $(abspath $(GECKODRIVER)) -c conda-forge geckodriver \
		|| { echo "Put geckodriver on PATH, or micromamba to install it with."; exit 1; }

# All that CI needs, on Debian. The four do not depend on each other, so `make -j` overlaps them.
install-all: .venv/.dev node_modules/.installed debian-packages geckodriver

# The tests compile the LaTeX export where there is a TeX.
debian-packages:
	@$(call apt-install,chromium-headless-shell librsvg2-bin $(ENGINE_PACKAGES) $(TEX_PACKAGES))
