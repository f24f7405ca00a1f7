#include "figures/clocks.hpp"

#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"

namespace posenc::bindings {

EMSCRIPTEN_BINDINGS(clocks) {
  using emscripten::function;

  function("clockTraces", guarded<&clockTraces>);
  function("clockHands", guarded<&clockHands>);
  function("turnBetween", &turnBetween);
}

}  // namespace posenc::bindings
