# The engine is two WebAssembly modules, so that the first figure waits only for what it runs.
# `training` holds the models that are trained on the reader's device, and `main` all the rest.
# Every file is compiled once, and the linker keeps of posenc_core what a module's bindings reach.

add_library(support_bindings OBJECT support.cpp)
target_link_libraries(support_bindings PUBLIC posenc_core)
target_precompile_headers(support_bindings PRIVATE <emscripten/bind.h> <emscripten/val.h>)

function(add_bindings name)
  add_library(${name} OBJECT ${ARGN})
  target_link_libraries(${name} PUBLIC posenc_core)
  target_precompile_headers(${name} REUSE_FROM support_bindings)
endfunction()

add_bindings(training_bindings training.cpp)
add_bindings(main_bindings analysis.cpp decoder.cpp diagnosis.cpp encoding.cpp figures.cpp)
add_bindings(catalog_bindings catalog.cpp)

function(add_module name)
  cmake_parse_arguments(PARSE_ARGV 1 module "" "" "BINDINGS;OPTIONS")
  add_executable(${name})
  target_link_libraries(${name} PRIVATE support_bindings ${module_BINDINGS})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # The caller hands over the binary, so the glue fetches nothing and also runs in Node.
  # Eigen's temporaries overflow the default 64 KB stack.
  target_link_options(${name} PRIVATE
    -lembind -sMODULARIZE -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sSTACK_SIZE=1MB
    -sFILESYSTEM=0 -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker
    -sINCOMING_MODULE_JS_API=instantiateWasm ${module_OPTIONS})
endfunction()

set(shipped -sMALLOC=emmalloc -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2)
add_module(training BINDINGS training_bindings
  OPTIONS ${shipped} -sBINARYEN_EXTRA_PASSES=--gufa,-Oz,--converge)
add_module(main BINDINGS main_bindings OPTIONS ${shipped})

# Never shipped: the build takes from it the typings of both modules, and the catalog.
# Assertions would need a second copy of the system libraries.
add_module(typings BINDINGS training_bindings main_bindings catalog_bindings
  OPTIONS -O0 -Wl,--lto-O0 -sASSERTIONS=0 --emit-tsd=${PROJECT_BINARY_DIR}/native.d.ts)
