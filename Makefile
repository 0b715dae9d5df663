PYTHON ?= python3
RUN := .envs/run
UV := .envs/uv/bin/uv
DEV := .venv/bin
SOURCES := pyproject.toml setup.py $(shell find src/parlour -type f -not -name '*.pyc')
NEWEST := 3.14

# The tests start many processes, and with this set each would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test lint test-browsers test-install test-newest bench dev clean

## Install Parlour as users get it, and serve the table. Options go in ARGS, such as ARGS="--port 9000".
run: $(RUN)/installed
	$(RUN)/bin/parlour serve $(ARGS)

## Install all that the tests need, and run them.
test: dev
	sh tools/system-packages.sh
	$(DEV)/pytest -n auto --dist worksteal $(ARGS)

lint: dev
	$(DEV)/ruff check .
	$(DEV)/ruff format --check .
	$(DEV)/mypy
	$(DEV)/lint-imports

## A few moves of each game in Debian's WebKit and Firefox.
test-browsers: dev
	sh tools/system-packages.sh --other-browsers
	$(DEV)/pytest tests/render/test_other_browsers.py -m other_browsers $(ARGS)

## Build and install the packages, compiled and interpreted, and test those installs.
test-install: dev
	UV=$(abspath $(UV)) $(DEV)/pytest -m install $(ARGS)

## The tests on a newer Python, less those in a browser, and its compiled build.
test-newest: $(UV)
	python=$$(sh tools/find-python.sh $(NEWEST)) && UV_PROJECT_ENVIRONMENT=.envs/newest $(UV) sync --locked --all-extras --no-extra train --python "$$python"
	.envs/newest/bin/pytest -n auto --dist worksteal -m 'not install and not browser and not other_browsers' $(ARGS)
	UV=$(abspath $(UV)) .envs/newest/bin/pytest -m install -k 'wheel_is_compiled or same_games'

## An environment for the benchmarks: the compiled build beside its peers.
bench: $(UV)
	UV_PROJECT_ENVIRONMENT=.envs/bench $(UV) sync --locked --all-extras --no-extra train --no-editable --reinstall-package parlour --python $(PYTHON)

dev: $(UV)
	$(UV) sync --locked --all-extras --no-extra train --python $(PYTHON)

clean:
	rm -rf .envs .venv build dist

$(UV):
	sh tools/new-env.sh $(PYTHON) .envs/uv
	.envs/uv/bin/python -m pip install --quiet --disable-pip-version-check 'uv>=0.13,<0.14'

$(RUN)/installed: $(SOURCES)
	test -x $(RUN)/bin/pip || sh tools/new-env.sh $(PYTHON) $(RUN)
	@echo "Installing Parlour. Compiling takes a minute or two, the first time and after a change."
	$(RUN)/bin/python -m pip install --quiet --disable-pip-version-check .
	touch $@
