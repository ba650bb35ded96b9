# Programs that `make setup` fetches live in .tools; Debian keeps nginx in /usr/sbin.
export PATH := $(CURDIR)/.tools/bin:$(PATH):/usr/sbin

# As in the image. Inlining go-redis's commands would add 2.5 MB, and a quarter to the compiler's work.
export GOFLAGS := $(shell go env GOFLAGS) -trimpath -gcflags=github.com/redis/go-redis/v9=-l

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo unknown)

.PHONY: build quick test setup lint test-go test-web e2e web wasm fuzz dist clean

build: ## Build ./spades
	go build -ldflags "-X main.version=$(VERSION)" -o spades ./cmd/spades

quick: ## Run the checks that take a minute or two
	@.ci/setup npm
	@.ci/check quick

test: setup ## Set up, and run every check
	@.ci/check

setup: ## Install what the checks need
	@.ci/setup

lint: setup ## Run the linters, the type checker, and the checks of the API and of client/web/program
	@.ci/check lint api wasm web_lint

test-go: setup ## Run the Go tests, with Redis and nginx
	@.ci/check plain_tests race_tests

test-web: setup ## Run the browser client's unit tests
	@.ci/check web_tests

e2e: setup ## Play in real browsers
	@.ci/check browsers

web: ## Rebuild client/web/dist, which is committed
	@.ci/setup npm
	cd client/web && npm run build

wasm: ## Rebuild client/web/program, which is committed, and then client/web/dist
	@.ci/wasm
	@$(MAKE) --no-print-directory web

fuzz: ## Run each fuzz test for FUZZTIME (10s)
	@.ci/fuzz

dist: ## Build archives for each system, and their checksums, in dist/
	@.ci/dist "$(VERSION)"

clean: ## Remove what was built and fetched
	rm -rf spades dist .tools client/web/node_modules
