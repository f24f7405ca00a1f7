find_package(Catch2 3 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(core_tests ${test_sources})
target_link_libraries(core_tests PRIVATE posenc_core Catch2::Catch2WithMain nlohmann_json::nlohmann_json)
target_precompile_headers(core_tests PRIVATE
  <catch2/catch_test_macros.hpp> <catch2/generators/catch_generators_all.hpp> <nlohmann/json.hpp>)
target_compile_definitions(core_tests PRIVATE TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")

include(Catch)
catch_discover_tests(core_tests DISCOVERY_MODE PRE_TEST)
