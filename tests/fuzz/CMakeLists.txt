file(GLOB fuzz_sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine_fuzzer ${fuzz_sources})
target_link_libraries(engine_fuzzer PRIVATE posenc_core)
target_link_options(engine_fuzzer PRIVATE -fsanitize=fuzzer)
