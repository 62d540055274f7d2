# The targets that test, lint and measure. `make test TESTS="reader export"` runs only the files
# whose names begin so, and `make lint FILES=...` checks only those files.

TESTS ?=
chosen = $(if $(TESTS),$(foreach name,$(TESTS),$(wildcard $(1)/$(name)*$(2))),$(wildcard $(1)/*$(2)))
test_programs = $(patsubst %.c,$(BUILD)/%,$(call chosen,$(1),.c))

SUPPORT_OBJECTS := $(call objects,$(wildcard tests/support/*.c))
UNIT_TESTS := $(call test_programs,tests/unit)
LONG_TESTS := $(call test_programs,tests/long)
# Small programs that the command-line tests run.
FIXTURES := $(patsubst %.c,$(BUILD)/%,$(wildcard tests/fixtures/*.c))
# The program with an allocator that fails on demand.
STARVED := $(BUILD)/tests/fixtures/starved
# The program on the shared library, which shows that the public functions are all that it needs.
DYNAMIC := $(BUILD)/tests/fixtures/dynamic
# The library with its inner names, and the tests' support. A test takes what it needs of them.
TEST_ARCHIVE := $(BUILD)/tests/libtests.a
RUN_TESTS = BUILD='$(abspath $(BUILD))' SANITIZE='$(SANITIZE)' LIBRARIES='$(LIBRARIES)' tests/run

.PHONY: test test-long run-test run-test-long lint layers format

$(TEST_ARCHIVE): $(SUPPORT_OBJECTS) $(LIBRARY_OBJECTS)
	@mkdir -p $(@D) && rm -f $@
	$(call step,archive) $(AR) qcs $@ $^

$(UNIT_TESTS) $(LONG_TESTS): $(BUILD)/%: $(BUILD)/obj/%.o $(TEST_ARCHIVE)
	@mkdir -p $(@D)
	$(call step,link) $(LINK) -o $@ $^ $(LIBRARIES) -lcmocka

$(FIXTURES): $(BUILD)/%: $(BUILD)/obj/%.o
	@mkdir -p $(@D)
	$(call step,link) $(LINK) -o $@ $^

$(STARVED): $(call objects,$(wildcard tests/starved/*.c) $(PROGRAM_SOURCES)) $(BUILD)/libchesscover.o
	@mkdir -p $(@D)
	$(call step,link) $(LINK) -Wl,--wrap=main -o $@ $^ $(LIBRARIES)

$(DYNAMIC): $(call objects,$(PROGRAM_SOURCES)) $(SHARED)
	@mkdir -p $(@D) && ln -sf $(abspath $(SHARED)) $(@D)/$(SONAME)
	$(call step,link) $(LINK) -Wl,-rpath,'$$ORIGIN' -o $@ $^ -lgmp -ljansson

# Tests get a build of their own, with assertions, unless this one has them. Without -j it uses all
# cores, and without CFLAGS it has debugging data only for backtraces, which is quicker to compile.
CHECKED = ASSERTIONS=1 BUILD=$(BUILD)/checked $(if $(filter file,$(origin CFLAGS)),CFLAGS='-O2 -g1')

test test-long: | needs
	@+$(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j"$$(nproc)") \
	    $(if $(ASSERTIONS),,$(CHECKED)) run-$@

run-test: all python $(UNIT_TESTS) $(FIXTURES) $(STARVED) $(DYNAMIC)
	@$(RUN_TESTS) $(UNIT_TESTS) $(call chosen,tests/cli,.bats)

run-test-long: $(PROGRAM) $(SUPPORT_OBJECTS) $(LONG_TESTS) $(FIXTURES) $(STARVED)
	@$(RUN_TESTS) $(LONG_TESTS) $(call chosen,tests/long,.bats)

FILES ?= $(sort $(shell find src encoders tests examples .ci -type f))
C_FILES = $(filter %.c %.h %.inc,$(FILES))
SHELL_FILES = $(filter %.bats %.bash %.sh %.sbatch .ci/% tests/run tests/atlas,$(FILES))
PYTHON_FILES = $(filter %.py,$(FILES))
# The analyser follows each function for fewer steps than usual, to keep the run to minutes.
TIDY = clang-tidy --quiet "$$@" -- $(LANGUAGE) $(WARNINGS) -fno-caret-diagnostics \
    -Xclang -analyzer-config -Xclang max-nodes=30000

lint: | needs
	.ci/layers
	$(if $(C_FILES),clang-format --dry-run --Werror $(C_FILES))
	$(if $(SHELL_FILES),shellcheck -x $(SHELL_FILES))
	$(if $(PYTHON_FILES),flake8 --max-line-length=100 $(PYTHON_FILES))
	$(if $(filter src/%,$(PYTHON_FILES)),mypy --config-file=src/python/pyproject.toml \
	    --cache-dir=$(BUILD)/mypy --no-error-summary src/python)
	@echo $(filter %.c,$(FILES)) | xargs -r -P "$$(nproc)" -n 4 sh -c '$(TIDY)' clang-tidy

# The same check of the layers, with the names that the objects link to.
layers: $(call objects,$(PROGRAM_SOURCES)) $(LIBRARY_OBJECTS)
	@.ci/layers $^

format: | needs
	clang-format -i $(C_FILES)

# `make fuzz-replay` runs each libFuzzer target once over its seeds in tests/fuzz/corpus.
# `make fuzz FUZZ_SECONDS=300` searches on from them; what it finds lands in build/fuzz.
FUZZ_SECONDS ?= 60
FUZZERS := $(call test_programs,tests/fuzz)
FUZZ_MAKE = $(MAKE) BUILD=build/fuzz CC=clang CFLAGS='-O1 -g' WERROR=1 \
    SANITIZE=fuzzer-no-link,address,undefined
FUZZ_RUN = $(2) -timeout=20 -rss_limit_mb=2048 -artifact_prefix=$(BUILD)/ -close_fd_mask=3 $(3) \
    tests/fuzz/corpus/$(notdir $(2)) 2>$(2).log || { tail -n 60 $(2).log; exit 1; }; \
    echo "$(1) $(notdir $(2)): $$(tail -n 1 $(2).log)";

.PHONY: fuzz fuzz-replay run-fuzz run-fuzz-replay

$(FUZZERS): $(BUILD)/%: $(BUILD)/obj/%.o $(LIBRARY_OBJECTS)
	@mkdir -p $@.corpus
	$(call step,link) $(LINK) -fsanitize=fuzzer -o $@ $^ $(LIBRARIES)

fuzz fuzz-replay: | needs
	@+$(FUZZ_MAKE) run-$@

run-fuzz: $(FUZZERS)
	@$(foreach f,$^,$(call FUZZ_RUN,fuzzed,$f,-max_total_time=$(FUZZ_SECONDS) $f.corpus))

run-fuzz-replay: $(FUZZERS)
	@$(foreach f,$^,$(call FUZZ_RUN,replayed,$f,-runs=0))

# docs/performance.md explains the benchmark, with SECTIONS, PEERS and SEED.
BENCH := $(BUILD)/tests/bench/bench

.PHONY: bench

$(BENCH): $(call objects,$(wildcard tests/bench/*.c)) $(TEST_ARCHIVE)
	@mkdir -p $(@D)
	$(call step,link) $(LINK) -o $@ $^ $(LIBRARIES) -lcmocka

bench: $(PROGRAM) $(BENCH)
	@CHESSCOVER='$(abspath $(PROGRAM))' $(BENCH) $(SECTIONS)

# docs/performance.md explains the atlas, with ROWS, LIMIT, PATIENCE and TERMS.
.PHONY: atlas

atlas: $(PROGRAM)
	@CHESSCOVER='$(abspath $(PROGRAM))' tests/atlas
