BIN := .venv/bin
PYTEST := $(BIN)/pytest --quiet --numprocesses logical --dist worksteal

.PHONY: help play test test-slow lint docs dist dist-test apk bench catalogs clean
.PHONY: setup-play setup-test setup-slow

help:
	@echo 'make play      open the launcher; ARGS="..." passes a title and flags'
	@echo 'make test      run make lint, then the quick tests'
	@echo 'make test-slow run the slow tests: kills, random input, window sizes, installs, NATs'
	@echo 'make lint      check style, types and import rules'
	@echo 'make docs      build the manual as a site in build/manual'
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
	$(PYTEST)

test-slow: setup-slow
	$(BIN)/python -m build_config.environments
	$(PYTEST) -m slow

lint: setup-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: setup-test
	$(BIN)/python -m build_config.manual

dist: setup-test
	$(BIN)/python -m build_config.dist $(PLATFORMS)

dist-test: setup-slow dist
	$(BIN)/python -m build_config.other_cpu
	$(BIN)/pytest -m frozen tests/frozen

apk: setup-test
	$(BIN)/python -m build_config.apk

bench: setup-play
	$(BIN)/python -m build_config.environments ursina
	$(BIN)/python main.py bench $(ARGS)

catalogs: setup-test
	$(BIN)/python -m build_config.catalogs

clean:
	rm -rf .venv build dist *.egg-info .hypothesis .*_cache
	find . -name __pycache__ -type d -prune -exec rm -rf {} +

setup-play setup-test setup-slow: setup-%:
	@sh build_config/setup.sh $*
