#include <new>
#include <utility>

#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"
#include "support/self_check.hpp"

// Replaces the C++ runtime's own, which links all of printf to word a fatal error.
// NOLINTNEXTLINE(readability-identifier-naming, cert-dcl50-cpp): the runtime fixes this signature.
extern "C" [[noreturn]] void abort_message(const char* /*format*/, ...) { __builtin_trap(); }

namespace posenc::bindings {

namespace {

Problem& lastProblem() {
  static Problem problem;
  return problem;
}

bool hasProblem() { return !lastProblem().code.name().empty(); }

std::string codeOf(const Problem& problem) { return std::string(problem.code.name()); }

/// Embind wants a setter, though a Problem only ever travels out.
void keepCode(Problem& /*problem*/, const std::string& /*code*/) {}

Problem takeProblem() { return std::exchange(lastProblem(), {}); }

}  // namespace

[[gnu::noinline]] void keepProblem() {
  try {
    throw;
  } catch (const EngineError& error) {
    lastProblem() = error.problem();
  } catch (const std::bad_alloc&) {
    lastProblem() = {.code = "out_of_memory"};
  }
}

EMSCRIPTEN_BINDINGS(support) {
  using emscripten::register_type;
  register_type<Table>("{ rows: number, columns: number, values: Float32Array }");
  register_type<std::vector<double>>("Float64Array");
  register_type<std::vector<std::string>>("string[]");
  register_type<std::optional<double>>("number | undefined");

  emscripten::value_object<Problem>("Problem")
      .field("code", &codeOf, &keepCode)
      .field("argument", &Problem::argument)
      .field("min", &Problem::min)
      .field("max", &Problem::max)
      .field("whole", &Problem::whole)
      .field("choices", &Problem::choices)
      .field("cell", &Problem::cell);
  emscripten::function("passesSelfCheck", &passesSelfCheck);
  emscripten::function("hasProblem", &hasProblem);
  emscripten::function("takeProblem", &takeProblem);
}

}  // namespace posenc::bindings
