# `make run` plays on a virtual box, and `make test` checks it. Each sets itself up.

PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: run test test-slow lint install uninstall test-appliance test-windows test-browsers test-stress
.PHONY: bench fuzz music colour-pictures hardware models generated kit image test-image

run: $(VENV)/.run
	$(BIN)/hopbox sim $(ARGS)

test: WHICH := not slow
test-slow: WHICH := slow
test test-slow: $(VENV)/.test
	tools/get-test-programs
	-$(BIN)/pip install --quiet --disable-pip-version-check 'RPi.GPIO; sys_platform == "linux"'
	$(BIN)/pytest -q -n 3 --dist worksteal -m "$(WHICH)" $(ARGS)

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache

# These two run as root, which must leave nothing in the checkout.
install:
	PYTHONPATH=controller $(PYTHON) -B -m hopbox.system.install $(ARGS)

uninstall:
	PYTHONPATH=controller $(PYTHON) -B -m hopbox.system.install --uninstall $(ARGS)

test-appliance:
	rig/run $(ARGS)

image:
	image/run $(ARGS)

test-image: $(VENV)/.test
	rig/card/run $(ARGS)

test-windows: $(VENV)/.test
	tools/get-windows
	$(BIN)/pytest -v tests/elsewhere/windows.py $(ARGS)

# The browsers get a network of their own, so that they reach nothing but the box.
test-browsers: $(VENV)/.test $(VENV)/.browsers
	tools/get-test-programs browsers
	unshare --map-root-user --net sh -c 'PATH="$$PATH:/usr/sbin" ip link set lo up && exec "$$@"' - \
		xvfb-run -a -s "-screen 0 1600x1200x24" $(BIN)/pytest -v tests/elsewhere/browsers.py $(ARGS)

test-stress: $(VENV)/.test
	unshare --map-root-user --mount $(BIN)/pytest -vs tests/elsewhere/stress.py $(ARGS)

bench: $(VENV)/.voice
	$(BIN)/python -m benchmarks $(ARGS)

fuzz: $(VENV)/.fuzz
	$(BIN)/python -m fuzz $(ARGS)

# The tunes and effects, from their scores. ARGS may name some.
music: $(VENV)/.music
	tools/get-packages fluidsynth musescore-general-soundfont-small
	$(BIN)/python -m music $(ARGS)

# The pictures of the pages and the kit, from their table. It needs npm.
colour-pictures: $(VENV)/.pictures
	$(BIN)/python -m tools.colour_pictures

hardware:
	$(MAKE) -C hardware

models:
	$(MAKE) -C hardware/models

# The table behind the likely minutes, and the diagrams and drawings in the manual.
generated: $(VENV)/.run
	$(BIN)/python tools/simulate_lengths.py
	$(BIN)/python -m tools.draw_diagrams
	$(BIN)/python -m hardware.tools.pictures

# The ready kit that the README links to.
kit: $(VENV)/.run
	$(BIN)/hopbox print --output docs/kit.pdf

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
		{ echo "Hopbox needs Python 3.11 or later: try 'make run PYTHON=python3.13'."; exit 1; }
	@$(PYTHON) -c 'import ensurepip' 2>/dev/null || tools/get-packages python3-venv || true
	$(PYTHON) -m venv $(VENV)

$(VENV)/.run: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

# Each of these installs the extra of its name.
$(VENV)/.%: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[$*]'
	@touch $@
