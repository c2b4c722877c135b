# The short commands. CMakeLists.txt has the build itself.
PREFIX ?= /usr/local
MAKEFLAGS += --no-print-directory

C_FILES = $(shell find src tests tools bench -name '*.[ch]')
NODE_MODULES = node_modules/.package-lock.json

.PHONY: all tool site run install package bench reference-images screenshots format clean
.PHONY: test lint test-native test-browser packages test-packages

all: tool site

packages:
	@tools/install-packages.sh build

test-packages:
	@tools/install-packages.sh test

$(NODE_MODULES): package-lock.json | packages
	npm ci --ignore-scripts --no-audit --no-fund

# Ninja reconfigures by itself after any other change.
build/%/build.ninja: CMakePresets.json | packages
	@cmake --preset $* --fresh --log-level=WARNING >/dev/null

build/sanitize/build.ninja: | test-packages

tool: build/native/build.ninja
	cmake --build build/native --target parapet
	@ln -sf native/parapet build/parapet

site: build/wasm/build.ninja $(NODE_MODULES)
	cmake --build build/wasm
	node tools/build-site.ts

run: all
	build/parapet serve --open

# Under sudo, building again would leave files in the checkout that belong to root.
install: $(if $(and $(SUDO_USER),$(wildcard dist/index.html)),,all)
	cmake --install build/native --strip --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

package: all
	cmake --build build/native --target site-zip package

test: test-packages
	@$(MAKE) --jobs=2 all
	@$(MAKE) lint test-native test-browser

# The type checker reads the bindings that the site's build generates.
lint: site build/sanitize/build.ninja
	clang-format-22 --dry-run --Werror $(C_FILES)
	npx biome check --error-on-warnings
	npx tsc
	shellcheck tools/*.sh .ci/run
	run-clang-tidy-22 -quiet -p build/sanitize '/(src|tests|tools|bench)/'

test-native: all build/sanitize/build.ninja
	cmake --build build/sanitize
	ctest --test-dir build/sanitize --output-on-failure --parallel 2
	PARAPET=build/sanitize/parapet node --test --test-concurrency=2 'tests/tool/*.test.*'

test-browser: all
	npx playwright test

bench: all test-packages
	cmake --build build/wasm --target benchmark
	node bench/main.mjs $(ONLY)

reference-images: all
	npx playwright test reference_images --update-snapshots

screenshots: all
	@tools/install-packages.sh pictures
	@cmake --preset native --log-level=WARNING >/dev/null
	cmake --build build/native --target sheets
	npx playwright test --config tools/screenshots.config.ts --grep '$(ONLY)'

format: $(NODE_MODULES)
	clang-format-22 -i $(C_FILES)
	npx biome check --write

clean:
	rm -rf build dist test-results
