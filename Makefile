# Builds, tests and installs chesscover. docs/architecture.md lists the targets.

BUILD ?= build
CFLAGS ?= -O2 -g
SANITIZE ?=
WERROR ?=

# Partly filled rows of a table rely on the other members being zero.
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla \
    -Wno-missing-field-initializers
LANGUAGE := -std=c11 -D_GNU_SOURCE -Isrc -I.
SANITIZERS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all)
COMPILE = $(CC) $(LANGUAGE) $(CPPFLAGS) $(WARNINGS) $(if $(WERROR),-Werror) -pthread -fPIC \
    -fno-semantic-interposition $(SANITIZERS) $(CFLAGS)
LINK = $(CC) -pthread $(SANITIZERS) $(CFLAGS) $(LDFLAGS)
LIBRARIES := -lpicosat -lglpk -lgmp -ljansson -lm

sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

PROGRAM_SOURCES := $(call sources,src/cli)
LIBRARY_SOURCES := $(filter-out $(PROGRAM_SOURCES),$(call sources,src encoders))
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES))
PROGRAM := $(BUILD)/chesscover

.PHONY: all setup needs demo clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM)

$(PROGRAM): $(call objects,$(PROGRAM_SOURCES)) $(LIBRARY_OBJECTS)
	$(LINK) -o $@ $^ $(LIBRARIES)

$(BUILD)/obj/%.o: %.c | needs
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c -o $@ $<

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

# `make setup GOAL` installs what the goal needs, and a bare `make setup` what the tests need.
# Nothing else installs anything.
GOALS := $(filter-out setup,$(MAKECMDGOALS))
PACKAGE_GROUPS := build $(if $(filter-out all demo install dist,$(or $(GOALS),test)),test) \
    $(if $(filter lint format fuzz%,$(GOALS)),lint)

setup:
	@.ci/packages install $(PACKAGE_GROUPS)

needs: $(filter setup,$(MAKECMDGOALS))
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' .ci/packages check

demo: $(PROGRAM)
	$(PROGRAM) place examples/poj1321.in --check
	$(PROGRAM) guard examples/uva11214.in --check
	$(PROGRAM) guard --board 8 --show

clean:
	rm -rf $(BUILD)

include tests/tests.mk
