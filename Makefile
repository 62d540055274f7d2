# Builds, tests and installs chesscover. docs/architecture.md lists the targets.

BUILD ?= build
CFLAGS ?= -O2 -g
SANITIZE ?=
WERROR ?=
# Assertions are on in the tests and under sanitizers, and off in what is installed.
ASSERTIONS ?= $(SANITIZE)
OBJCOPY ?= objcopy

PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
MANDIR ?= $(PREFIX)/share/man
BASHDIR ?= $(PREFIX)/share/bash-completion/completions
ZSHDIR ?= $(PREFIX)/share/zsh/site-functions

VERSION := $(shell sed -n 's/.*define CC_VERSION "\(.*\)"/\1/p' src/chesscover/common.h)

# Partly filled rows of a table rely on the other members being zero. Vectors are passed only
# within one source file, so it does not matter how.
WARNINGS := -Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla \
    -Wno-missing-field-initializers -Wno-psabi
LANGUAGE := -std=c11 -D_GNU_SOURCE -Isrc -I.
SANITIZERS := $(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all)
COMPILE = $(CC) $(LANGUAGE) $(CPPFLAGS) $(WARNINGS) $(if $(WERROR),-Werror) -pthread -fPIC \
    $(if $(ASSERTIONS),,-DNDEBUG) -fno-semantic-interposition $(SANITIZERS) $(CFLAGS)
LINK = $(CC) -pthread $(SANITIZERS) $(CFLAGS) $(LDFLAGS)
LIBRARIES := -lpicosat -lglpk -lgmp -ljansson -lnettle -lz -llzma -lm

# A step prints one short line, or with V=1 its command.
V ?=
SILENT := $(findstring s,$(firstword -$(MAKEFLAGS)))
QUIET := $(if $(filter 1,$(V)),,@)
step = $(QUIET)$(if $(QUIET),$(if $(SILENT),,echo '$(1) $(or $(2),$@)' &&))

sources = $(sort $(shell find $(1) -name '*.c'))
objects = $(patsubst %.c,$(BUILD)/obj/%.o,$(1))

PROGRAM_SOURCES := $(call sources,src/cli)
LIBRARY_SOURCES := $(filter-out $(PROGRAM_SOURCES),$(call sources,src encoders))
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES))
PROGRAM := $(BUILD)/chesscover
STATIC := $(BUILD)/libchesscover.a
SHARED := $(BUILD)/libchesscover.so.$(VERSION)
SONAME := libchesscover.so.$(firstword $(subst ., ,$(VERSION)))

.PHONY: all python wheel setup needs demo install uninstall dist clean
.DELETE_ON_ERROR:
.SECONDARY:

all: $(PROGRAM) $(STATIC) $(SHARED)

# The program is a client like any other: it sees only the public names.
$(PROGRAM): $(call objects,$(PROGRAM_SOURCES)) $(BUILD)/libchesscover.o
	$(call step,link) $(LINK) -o $@ $^ $(LIBRARIES)

# Both libraries come from one object in which only the cc_ names are global. objcopy needs
# machine code, so under -flto the compiler links, and GCC must be told to finish its work.
FINISH_LTO = $(shell $(CC) -flinker-output=nolto-rel -E -x c /dev/null >/dev/null 2>&1 && \
    echo -flinker-output=nolto-rel)
PARTIAL_LINK = $(if $(filter -flto%,$(CC) $(CFLAGS)),$(CC) $(CFLAGS) -fPIC -nostdlib $(FINISH_LTO),$(LD))

$(BUILD)/libchesscover.o: $(LIBRARY_OBJECTS)
	$(call step,link) $(PARTIAL_LINK) -r -o $@ $^
	$(QUIET)$(OBJCOPY) --wildcard --keep-global-symbol='cc_*' $@

$(STATIC): $(BUILD)/libchesscover.o
	$(call step,archive) $(AR) rcs $@ $<

$(SHARED): $(BUILD)/libchesscover.o
	$(call step,link) $(LINK) -shared -Wl,-soname,$(SONAME),-z,nodelete -o $@ $< $(LIBRARIES)

# The Python package without pip, for a PYTHONPATH of $(BUILD)/python.
python: $(SHARED)
	$(QUIET)rm -rf $(BUILD)/python && mkdir -p $(BUILD)/python
	$(call step,copy,$(BUILD)/python) cp -r src/python/chesscover $(BUILD)/python
	$(QUIET)cp $(SHARED) $(BUILD)/python/chesscover/libchesscover.so

# A manylinux wheel with every library inside. Nothing else needs auditwheel.
wheel: $(SHARED)
	$(call step,bundle,$(BUILD)/wheel) src/python/bundle.sh $< $(BUILD)/wheel

$(BUILD)/obj/%.o: %.c | needs
	@mkdir -p $(@D)
	$(call step,compile,$<) $(COMPILE) -MMD -MP -c -o $@ $<

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)

# `make setup GOAL` installs what the goal needs, and a bare `make setup` what the tests need.
# Nothing else installs anything.
GOALS := $(filter-out setup,$(MAKECMDGOALS))
PACKAGE_GROUPS := build $(if $(filter-out all python wheel demo install dist,$(or $(GOALS),test)),test) \
    $(if $(filter lint format fuzz%,$(GOALS)),lint)

setup:
	@.ci/packages install $(PACKAGE_GROUPS)

needs: $(filter setup,$(MAKECMDGOALS))
	@CC='$(CC)' CPPFLAGS='$(CPPFLAGS)' .ci/packages check

demo: $(PROGRAM)
	$(PROGRAM) place examples/poj1321.in --check
	$(PROGRAM) guard examples/uva11214.in --check
	$(PROGRAM) guard --board 8 --show

install: all
	install -d '$(DESTDIR)$(BINDIR)' '$(DESTDIR)$(LIBDIR)/pkgconfig' '$(DESTDIR)$(INCLUDEDIR)/chesscover' \
	    '$(DESTDIR)$(MANDIR)/man1' '$(DESTDIR)$(BASHDIR)' '$(DESTDIR)$(ZSHDIR)'
	install -m 755 $(PROGRAM) '$(DESTDIR)$(BINDIR)'
	install -m 644 $(STATIC) $(SHARED) '$(DESTDIR)$(LIBDIR)'
	ln -sf $(notdir $(SHARED)) '$(DESTDIR)$(LIBDIR)/$(SONAME)'
	ln -sf $(SONAME) '$(DESTDIR)$(LIBDIR)/libchesscover.so'
	install -m 644 src/chesscover.h '$(DESTDIR)$(INCLUDEDIR)'
	install -m 644 src/chesscover/*.h '$(DESTDIR)$(INCLUDEDIR)/chesscover'
	install -m 644 docs/chesscover.1 '$(DESTDIR)$(MANDIR)/man1'
	install -m 644 src/cli/completion.bash '$(DESTDIR)$(BASHDIR)/chesscover'
	install -m 644 src/cli/completion.zsh '$(DESTDIR)$(ZSHDIR)/_chesscover'
	sed -e 's|@VERSION@|$(VERSION)|' -e 's|@LIBDIR@|$(LIBDIR)|' -e 's|@INCLUDEDIR@|$(INCLUDEDIR)|' \
	    -e 's|@LIBRARIES@|$(LIBRARIES)|' src/api/chesscover.pc.in >'$(DESTDIR)$(LIBDIR)/pkgconfig/chesscover.pc'
	chmod 644 '$(DESTDIR)$(LIBDIR)/pkgconfig/chesscover.pc'

INSTALLED_IN_LIBDIR = $(notdir $(STATIC) $(SHARED)) $(SONAME) libchesscover.so pkgconfig/chesscover.pc

uninstall:
	rm -rf '$(DESTDIR)$(INCLUDEDIR)/chesscover'
	rm -f '$(DESTDIR)$(BINDIR)/chesscover' '$(DESTDIR)$(INCLUDEDIR)/chesscover.h' \
	    '$(DESTDIR)$(BASHDIR)/chesscover' '$(DESTDIR)$(ZSHDIR)/_chesscover' \
	    '$(DESTDIR)$(MANDIR)/man1/chesscover.1' $(INSTALLED_IN_LIBDIR:%='$(DESTDIR)$(LIBDIR)/%')

dist:
	@mkdir -p $(BUILD)
	tar -czf $(BUILD)/chesscover-$(VERSION).tar.gz --transform 's|^|chesscover-$(VERSION)/|S' \
	    --sort=name --owner=0 --group=0 --numeric-owner --exclude=__pycache__ \
	    Makefile README.md .ci .clang-format .clang-tidy .gitattributes .gitignore docs encoders examples src tests

clean:
	rm -rf $(BUILD)

include src/proved/proved.mk tests/tests.mk
