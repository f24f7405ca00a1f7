#include <utility>

#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"

namespace posenc::bindings {

Refusal& lastRefusal() {
  static Refusal refusal;
  return refusal;
}

namespace {

bool wasRefused() { return !lastRefusal().code.empty(); }

Refusal takeRefusal() { return std::exchange(lastRefusal(), {}); }

}  // namespace

EMSCRIPTEN_BINDINGS(support) {
  using emscripten::register_type;
  register_type<Table>("{ rows: number, columns: number, values: Float32Array }");
  register_type<std::vector<double>>("Float64Array");
  register_type<std::vector<std::string>>("string[]");
  register_type<std::optional<double>>("number | undefined");

  emscripten::value_object<Refusal>("Refusal")
      .field("code", &Refusal::code)
      .field("argument", &Refusal::argument)
      .field("min", &Refusal::min)
      .field("max", &Refusal::max)
      .field("whole", &Refusal::whole)
      .field("choices", &Refusal::choices);
  emscripten::function("wasRefused", &wasRefused);
  emscripten::function("takeRefusal", &takeRefusal);
}

}  // namespace posenc::bindings
