# `make test` runs every check and installs what it lacks.

GOLANGCI := bin/golangci-lint-v2
NODE_MODULES := node_modules/.package-lock.json
STYLES := $(wildcard web/client/sections/*.css web/client/scripts/*.css) web/client/styles/site.css web/client/styles/on-demand.css
# The oldest browsers that are supported. Both bundlers and tools/compat read this file.
BROWSERS = $(shell node -p "Object.entries(require('./browsers.json')).map((each) => each.join('')).join()")
GENERATED := web/client/wire.ts web/static/dist web/templates

.PHONY: wasm build site dist generate format test first-checks quick lint compat fresh test-unit test-go test-browser browser bench bench-go bench-load bench-page pgo soak long fuzz conformance

wasm:
	go run ./tools/wasm

build: wasm
	go build -tags site -o bin/quorumlab ./cmd/web

# CONTENT=DIR adds a teacher's own lessons.
site: build
	bin/quorumlab export site site $(if $(CONTENT),--content "$(CONTENT)")

# Archives for Linux, macOS and Windows.
dist: wasm
	go run ./tools/dist

generate: $(NODE_MODULES)
	go tool templ generate -log-level warn -path web/templates
	go run ./tools/wiregen > web/client/wire.ts
	rm -rf web/static/dist
	npx rolldown --config --logLevel warn > /dev/null
	npx esbuild $(STYLES) --entry-names=[name] --outdir=web/static/dist --target=$(BROWSERS) --bundle --minify --charset=utf8 --log-level=warning \
		'--banner:css=/* Code generated from web/client. DO NOT EDIT. */'

format: $(NODE_MODULES) $(GOLANGCI)
	$(GOLANGCI) fmt
	go tool templ fmt -log-level warn web/templates
	npx biome check --write

# The checks do without cmd/web/default.pgo, for which every package would be compiled once more.
# They also compile faster without the tables that only a debugger reads.
test quick: export GOFLAGS := $(shell go env GOFLAGS) -pgo=off -gcflags=all=-dwarf=false

# Downloads and Brotli leave a core idle, so they go side by side with other work.
test:
	@$(MAKE) -j2 $(NODE_MODULES) $(GOLANGCI)
	@$(MAKE) -j2 browser first-checks
	@$(MAKE) -j2 test-go build
	@$(MAKE) test-browser

# These go one after another, whatever -j says, since the linters read what `fresh` writes.
first-checks:
	@MAKEFLAGS= $(MAKE) fresh lint test-unit

# For use while working. It leaves the race detector and the browser tests to `make test`.
# Go runs only the tests of packages that a change can have affected.
quick: export RAPID_SEED ?= 1
quick: fresh lint test-unit
	go test ./...

# The generated files are committed, so that `go run ./cmd/web` needs only Go.
fresh:
	@before=$$(find $(GENERATED) -type f | sort | xargs cksum); $(MAKE) -s generate || exit; \
	[ "$$before" = "$$(find $(GENERATED) -type f | sort | xargs cksum)" ] || \
	{ echo "Generated files were stale and have been rewritten: commit them."; exit 1; }

# With the WebAssembly's own flags, the linter and the build compile its packages only once between them.
# The linter finishes sooner when it collects garbage less often.
lint: export GOGC ?= 400
lint: $(NODE_MODULES) $(GOLANGCI)
	$(GOLANGCI) run
	GOFLAGS="$$(go run ./tools/wasm flags)" GOOS=js GOARCH=wasm $(GOLANGCI) run ./cmd/wasm
	go mod tidy -diff
	npx biome ci --error-on-warnings
	npx tsc
	$(MAKE) -s compat

compat: $(NODE_MODULES)
	npx esbuild web/client/older/rewrite.ts --outdir=bin/compat --log-level=warning
	node tools/compat/check.mjs

# These packages start no goroutine of their own, so the race detector finds nothing there, and takes ten to twenty times as long.
# It still watches the same code under the tests of the server, the rooms and the experiments.
SEQUENTIAL = $(filter-out quorumlab/engine quorumlab/engine/explore quorumlab/engine/internal/%,$(shell go list ./engine/... ./lessons ./quizzes/... ./web/api/figures ./web/export ./cmd/web))

# The linter runs vet already. The compiler and the tests finish sooner when they collect garbage less often.
test-go: export RAPID_SEED ?= 1
test-go: export GOGC ?= 400
test-go:
	go test -vet=off $(SEQUENTIAL)
	go test -vet=off -race $(filter-out $(SEQUENTIAL),$(shell go list ./...))

# The page's logic, on fake timers and a fake server. Node 20 cannot run TypeScript, so the tests are bundled first.
test-unit: $(NODE_MODULES)
	rm -rf bin/unit
	npx esbuild web/client/unit/*.test.ts --bundle --platform=node --format=esm --sourcemap=inline --outdir=bin/unit --log-level=warning
	node --enable-source-maps --disable-warning=ExperimentalWarning --test --test-reporter=spec bin/unit/*.js

test-browser: $(NODE_MODULES) browser
	npx playwright test --project=tests

bench: bench-go bench-load bench-page

bench-go:
	go test -p 1 -run '^$$' -bench . -cpu 1 ./...

# 1,000 live runs against the real server. ARGS="--help" lists what can be varied.
bench-load: build
	go run ./tools/load runs bin/quorumlab $(ARGS)

# Go optimizes cmd/web for the calls that this profile shows to be hot. A stale one only gains less.
pgo:
	go test -trimpath -run '^$$' -bench 'Learner|Fork' -cpuprofile bin/live.pprof -o bin/ ./engine/live
	go test -trimpath -run '^$$' -bench Runs -cpuprofile bin/stats.pprof -o bin/ ./engine/explore/stats
	go tool pprof -symbolize=none -proto bin/live.test bin/live.pprof bin/stats.pprof > cmd/web/default.pgo

soak: build
	go run ./tools/load soak bin/quorumlab $(ARGS)

bench-page: $(NODE_MODULES) browser
	npx playwright test --project=bench --workers=1

# The long form of the seeded fault test, for each protocol that has one.
long:
	go test -timeout 1h $(dir $(wildcard ./engine/*/schedules_test.go)) -run TestFaultSchedules -schedules 100000

fuzz:
	@for package in $$(go list ./...); do for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
		go test -run '^$$' -fuzz "^$$target$$" -fuzztime 20s -fuzzminimizetime 10x $$package || exit; done; done

# Plays the Sentinel scenarios, and then the sets of configuration files, on real servers. Needs Linux and root.
# ARGS="-bin DIR" takes redis-server from that folder.
conformance:
	go run ./tools/conformance $(ARGS)
	go run ./tools/conformance -sets -jobs 16 -seeds 20 $(ARGS)

$(NODE_MODULES): package-lock.json
	@command -v npm >/dev/null || { echo "The checks need Node.js 20 or later, with npm."; exit 1; }
	npm ci

$(GOLANGCI): tools/install-linter.sh
	tools/install-linter.sh $@

browser: $(NODE_MODULES)
	@e2e/install.sh
