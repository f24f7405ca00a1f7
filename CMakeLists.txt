cmake_minimum_required(VERSION 3.25)
project(posenc LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(POSENC_FUZZ "Build the libFuzzer target instead of the tests" OFF)

# Eigen is headers only, so the host's copy serves the WebAssembly build too.
find_package(Eigen3 REQUIRED CONFIG NO_CMAKE_FIND_ROOT_PATH)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Werror -fopenmp-simd -ffp-contract=off)

if(EMSCRIPTEN)
  # Eigen reaches WebAssembly SIMD through its SSE code.
  add_compile_options(-msimd128 -msse4.1 -fwasm-exceptions -flto)
  # Embind then tells types apart without shipping their names.
  add_compile_options(-fno-rtti -DEMSCRIPTEN_HAS_UNBOUND_TYPE_NAMES=0)
  add_link_options(-msimd128 -fwasm-exceptions -fno-rtti)
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/core/bindings/[^/]*$")
add_library(posenc_core STATIC ${core_sources})
target_include_directories(posenc_core PUBLIC core)
target_link_libraries(posenc_core PUBLIC Eigen3::Eigen)
# Parsing Eigen is most of a file's compile time.
target_precompile_headers(posenc_core PUBLIC <Eigen/Core>)

if(EMSCRIPTEN)
  # The preset compiles for size. These files hold the loops that run long; what runs once in them
  # is marked cold. They stay out of link-time optimization, which could reorder their sums, and a
  # header that was precompiled for size cannot serve them. Browsers unroll loops by themselves.
  set_source_files_properties(
    core/decoder/layers.cpp core/decoder/packed_matrix.cpp
    core/diagnosis/sweep.cpp
    core/figures/sentence.cpp core/encoding/sinusoids.cpp
    core/lab/experiment.cpp core/model/skip_gram.cpp core/support/product.cpp
    core/support/random.cpp scripts/bench/product.cpp
    PROPERTIES COMPILE_OPTIONS "-O3;-fno-lto;-mllvm=-unroll-runtime=false;-mllvm=-unroll-allow-partial=false" SKIP_PRECOMPILE_HEADERS ON)
  # -O3 would copy each tile for every branch around it.
  set_property(SOURCE core/support/product.cpp APPEND PROPERTY COMPILE_OPTIONS -O2)
  add_subdirectory(core/bindings)
  add_executable(product_bench EXCLUDE_FROM_ALL scripts/bench/product.cpp)
  target_link_libraries(product_bench PRIVATE posenc_core)
  target_link_options(product_bench PRIVATE -O3 -sSTACK_SIZE=1MB)
  set_target_properties(product_bench PROPERTIES SUFFIX .cjs DISABLE_PRECOMPILE_HEADERS ON)
elseif(POSENC_FUZZ)
  add_subdirectory(tests/fuzz)
else()
  enable_testing()
  add_subdirectory(tests/core)
endif()
