PYTHON ?= python3
BIN := .venv/bin
UV := $(BIN)/uv
LOCKS := tools/requirements
COMPILE := $(UV) pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--generate-hashes --no-header --no-annotate
WORDING := engine_service/rummikub/engine/rules/wording
CATALOGUES := $(WORDING)/catalogues
NODE_BIN := tools/node_modules/.bin
NODE_FOLDERS := tools sdk/typescript examples/typescript
INSTALLED := node_modules/.package-lock.json
NODE_MODULES := $(addsuffix /$(INSTALLED),$(NODE_FOLDERS))
ENGINE_JS := sdk/engine-js
TYPESCRIPT := sdk/typescript $(ENGINE_JS) examples/typescript tests/typescript tests/wasm
PAGES := gateway/rummikub/gateway/playground/static gateway/site examples/solo benchmarks/wasm
PYTHON_IN_ENGINE_JS := $(shell find protos engine_service runtime $(ENGINE_JS)/python tools/wasm \
	-name '*.py' -o -name '*.pxd' -o -name '*.po') $(ENGINE_JS)/scripts/python.js
PYTEST := $(BIN)/pytest --numprocesses auto
COVERED := $(BIN)/coverage run -m pytest
NEW_SEED := $(shell od -An -N3 -tu4 /dev/urandom | tr -d ' ')
SEED ?= $(NEW_SEED)
# The tests start hundreds of processes, each of which would compile all that it imports.
unexport PYTHONDONTWRITEBYTECODE
# Runs them all, or those in ONLY, before it says which failed.
benchmarks = failed=; for name in $(or $(ONLY),$(1)); do printf '\n== %s\n' $$name; \
	$(BIN)/python -m benchmarks.$$name $(ARGS) || failed="$$failed $$name"; done; \
	test -z "$$failed" || { echo "Failed:$$failed"; exit 1; }

.PHONY: run test test-ci test-long image-test deploy-test bench bench-load league lint
.PHONY: build dev node protos catalogues lock wasm npm-packages site page-client

run: build
	$(BIN)/rummikub serve $(ARGS)

# Without Node, the tests that need it are skipped.
test: dev $(if $(shell command -v npm),node)
	$(PYTEST) -m 'not (ci or long)' $(ARGS)

# In these two, a test that lacks a program fails.
test-ci test-long: export CI := true

test-ci: dev node site
	$(PYTEST) -m 'ci and not (alone or long)'
	$(BIN)/pytest -m alone

test-long: dev node site
	@echo "To repeat these rounds: make test-long SEED=$(SEED)"
	$(PYTEST) -m long --seed $(SEED) --timeout 3600 || { echo "That was SEED=$(SEED)"; exit 1; }
	@rm -rf build/coverage
	$(COVERED) --numprocesses auto -m 'not (alone or long)'
	$(COVERED) -m alone
	@$(BIN)/coverage combine --quiet
	$(BIN)/coverage report

image-test: dev
	$(BIN)/pytest -s tests/deploy/check_image.py

deploy-test: dev
	$(BIN)/pytest tests/deploy/check_manifests.py

bench: dev .venv/bench.done npm-packages
	@$(call benchmarks,rules closed_hands solver alternatives editions long_tail game_rate matches reviews throughput wasm)

bench-load: dev
	@$(call benchmarks,faults outages latency scaling mixed soak)

league: dev
	$(BIN)/python -m benchmarks.league $(ARGS)

lint: dev node .venv/wasm.done $(ENGINE_JS)/$(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	@# import-linter cannot follow one package through five folders, so it gets them merged.
	@rm -rf build/merged && mkdir -p build/merged
	@cp -R $(addsuffix /rummikub,protos engine_service gateway runtime sdk) build/merged
	cd build/merged && ../../$(BIN)/lint-imports --no-cache ../../pyproject.toml
	@# The example is checked against the package as built.
	cd sdk/typescript && npx tsc --strict
	cd examples/typescript && npx tsc --strict --noEmit
	cd $(ENGINE_JS) && npx tsc --strict
	$(NODE_BIN)/eslint --config tools/eslint.config.js --max-warnings 0 $(TYPESCRIPT) $(PAGES)
	$(NODE_BIN)/prettier --print-width 100 --log-level warn --check \
		$(TYPESCRIPT) '!**/generated/**' $(PAGES:%='%/**/*.js')

build: .venv/run.done
	$(BIN)/python tools/hatch_build.py

dev: build .venv/dev.done

node: $(NODE_MODULES)

wasm: $(ENGINE_JS)/dist/library.data

npm-packages: wasm
	@mkdir -p dist
	npm pack --silent --pack-destination dist ./sdk/typescript
	npm --prefix $(ENGINE_JS) run --silent build
	npm pack --silent --pack-destination dist ./$(ENGINE_JS)

site: npm-packages
	$(BIN)/python -m tools.static_site

page-client: tools/$(INSTALLED)
	npm --prefix tools run --silent page-client

$(ENGINE_JS)/dist/library.data: $(PYTHON_IN_ENGINE_JS) .venv/wasm.done $(ENGINE_JS)/$(INSTALLED)
	$(BIN)/python -m tools.wasm

protos: .venv/dev.done
	$(BIN)/python -m tools.generate

# Brings each catalogue up to date with the English sentences. NEW=es also starts one for Spanish.
catalogues: .venv/run.done
	@mkdir -p build
	$(BIN)/pybabel -q extract --project rummikub --no-location --add-comments Translators: \
		-o build/violations.pot $(WORDING)
	for tag in $(NEW) $(basename $(notdir $(wildcard $(CATALOGUES)/*.po))); do \
		$(BIN)/pybabel -q update --init-missing --ignore-obsolete --ignore-pot-creation-date \
			-i build/violations.pot -l $$tag -o $(CATALOGUES)/$$tag.po || exit; done

# Hashed requirements rather than uv.lock, which would tie the project to one package index.
lock: $(UV)
	$(COMPILE) -o $(LOCKS)/run.lock
	$(COMPILE) --group build -c $(LOCKS)/run.lock -o $(LOCKS)/build.lock
	$(COMPILE) --group build --group dev -c $(LOCKS)/build.lock -o $(LOCKS)/dev.lock
	$(COMPILE) --group bench -c $(LOCKS)/dev.lock -o $(LOCKS)/bench.lock
	$(COMPILE) --group wasm -c $(LOCKS)/dev.lock -o $(LOCKS)/wasm.lock

$(UV):
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --disable-pip-version-check uv

.venv/run.done: $(LOCKS)/build.lock pyproject.toml | $(UV)
	$(UV) pip install --quiet --python .venv -r $(LOCKS)/build.lock
	$(UV) pip install --quiet --python .venv --no-deps --no-build-isolation --editable .
	@touch $@

.venv/%.done: $(LOCKS)/%.lock | .venv/run.done
	$(UV) pip install --quiet --python .venv -r $<
	@touch $@

# These two link to the client, which npm then compiles.
$(ENGINE_JS)/$(INSTALLED) examples/typescript/$(INSTALLED): | sdk/typescript/$(INSTALLED)

%/$(INSTALLED): %/package-lock.json
	cd $* && npm ci --no-audit --no-fund
