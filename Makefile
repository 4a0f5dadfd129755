# A thin front for CMake.
#
#   make            the command and the libraries, optimised, in build/
#   make example    compile a shader, and show the result
#   make test       the project's own tests, and what they skipped; CTEST_FLAGS='-R name' picks some
#   make coverage   the same, printing how many lines of src/ they run
#   make record-output   after the words have changed, and tinge_output_version() has risen
#   make bench      speed beside naga; BENCH='--shaders DIR' takes your own, and BENCH=--help lists the rest
#   make install    into PREFIX
#   make dist       a source tarball, a .deb and the two-file drop-in, in build/dist/
#   make npm        the npm package and the VS Code extension, in build/dist/, and build/playground/

BUILD ?= build
PREFIX ?= /usr/local
CMAKE_FLAGS ?=
CTEST_FLAGS ?=
ALLOWED_SKIPS ?=
BENCH ?= overview
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)

BUILD_PACKAGES = gcc libc6-dev cmake
TEST_PACKAGES = $(BUILD_PACKAGES) g++ pkgconf python3 libcmocka-dev libpng-dev libvulkan-dev \
	mesa-vulkan-drivers vulkan-validationlayers spirv-tools spirv-headers glslang-tools locales \
	libegl-dev libopengl-dev libegl-mesa0 libgl1-mesa-dri ninja-build

MAKEFLAGS += --no-print-directory
configure = cmake -S . -B $(BUILD) --log-level=WARNING -DCMAKE_TARGET_MESSAGES=OFF $(CMAKE_FLAGS)
compile = cmake --build $(BUILD) --parallel $(JOBS)

.PHONY: all example test coverage record-output bench install dist npm clean

all:
	$(configure) -DTINGE_BUILD_TESTS=OFF
	$(compile)

example:
	@tools/need $(BUILD_PACKAGES) spirv-tools
	@$(MAKE) all
	$(BUILD)/tinge examples/double.wgsl --validate

test:
	@tools/need $(TEST_PACKAGES)
	$(configure) -DTINGE_BUILD_TESTS=ON
	$(compile)
	ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure --no-tests=error $(CTEST_FLAGS)
	@tools/count_skips.py $(BUILD)/Testing/Temporary/LastTest.log $(addprefix --allow=,$(ALLOWED_SKIPS))

coverage:
	@tools/need gcovr
	@test ! -d $(BUILD)/coverage || find $(BUILD)/coverage -name '*.gcda' -delete
	@$(MAKE) test BUILD=$(BUILD)/coverage CMAKE_FLAGS='$(CMAKE_FLAGS) -DTINGE_COVERAGE=ON -DTINGE_BUILD_SHARED=OFF'
	gcovr --root . --filter src/ --print-summary --fail-under-line 90 $(BUILD)/coverage/CMakeFiles/tinge.dir

record-output:
	$(configure) -DTINGE_BUILD_TESTS=ON
	$(compile) --target record_output

bench: all
	$(compile) --target tinge_bench
	python3 bench/run.py --build $(BUILD) $(BENCH)

install: all
	cmake --install $(BUILD) --prefix $(PREFIX)

dist: all
	packaging/make_dist $(BUILD)

npm:
	packaging/make_npm $(BUILD)

clean:
	rm -rf $(BUILD)
