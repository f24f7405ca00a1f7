file(GLOB binding_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER binding_sources EXCLUDE REGEX "/catalog.cpp$")
add_library(posenc_bindings OBJECT ${binding_sources})
target_link_libraries(posenc_bindings PUBLIC posenc_core)
target_precompile_headers(posenc_bindings PRIVATE <emscripten/bind.h> <emscripten/val.h>)

function(add_module name)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE posenc_bindings)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  # Eigen's temporaries overflow the default 64 KB stack.
  target_link_options(${name} PRIVATE
    -lembind -sMODULARIZE -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sSTACK_SIZE=1MB
    -sFILESYSTEM=0 -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker
    -sINCOMING_MODULE_JS_API=instantiateWasm ${ARGN})
endfunction()

# The caller hands over the binary, so the glue fetches nothing and also runs in Node.
add_module(native -sMALLOC=emmalloc -sDYNAMIC_EXECUTION=0 -sEMBIND_AOT -sTEXTDECODER=2
  -sBINARYEN_EXTRA_PASSES=--gufa,-Oz,--converge)

# A link of its own: with ahead-of-time glue, Emscripten 3.1.58 spills JavaScript into the typings.
# Assertions would need a second copy of the system libraries.
add_module(typings -O0 -Wl,--lto-O0 -sASSERTIONS=0 --emit-tsd=${PROJECT_BINARY_DIR}/native.d.ts)
# Only the build reads the catalog, so no reader downloads it.
target_sources(typings PRIVATE catalog.cpp)
