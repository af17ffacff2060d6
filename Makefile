BIN := .venv/bin

.PHONY: help play test lint dist dist-test apk bench catalogs clean setup-play setup-test

help:
	@echo 'make play      open the launcher; ARGS="..." passes a title and flags'
	@echo 'make test      run make lint, then the tests'
	@echo 'make lint      check style, types and import rules'
	@echo 'make dist      build an archive for each desktop, or for PLATFORMS="host win_amd64"'
	@echo 'make dist-test build them, and play the one for this machine'
	@echo 'make apk       build for Android from the wheels in WHEELS=DIR'
	@echo 'make bench     run the benchmarks; takes ARGS too'
	@echo 'make catalogs  update the translation catalogs'
	@echo 'make clean     remove .venv, builds and caches; saved games stay'
	@echo 'Each installs what it needs. PYTHON=/path/to/python picks the interpreter.'

play: setup-play
	$(BIN)/python main.py $(ARGS)

test: lint
	$(BIN)/python -m build_config.environments
	$(BIN)/pytest

lint: setup-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

dist: setup-test
	$(BIN)/python -m build_config.packaging.dist $(PLATFORMS)

dist-test: dist
	$(BIN)/python -m build_config.other_cpu
	$(BIN)/pytest -m frozen tests/frozen

apk: setup-test
	$(BIN)/python -m build_config.packaging.apk

bench: setup-play
	$(BIN)/python -m build_config.environments ursina
	$(BIN)/python main.py bench $(ARGS)

catalogs: setup-test
	$(BIN)/python -m build_config.catalogs

clean:
	rm -rf .venv build dist *.egg-info .hypothesis .*_cache
	find . -name __pycache__ -type d -prune -exec rm -rf {} +

setup-play setup-test: setup-%:
	@sh build_config/setup.sh $*
