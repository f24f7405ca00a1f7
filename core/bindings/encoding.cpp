#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"
#include "encoding/tables.hpp"

namespace posenc::bindings {

EMSCRIPTEN_BINDINGS(encoding) {
  using emscripten::function;
  using emscripten::value_object;

  value_object<EncodingRequest>("EncodingRequest")
      .field("scheme", &EncodingRequest::scheme)
      .field("dimensions", &EncodingRequest::dimensions)
      .field("base", &EncodingRequest::base)
      .field("layout", &EncodingRequest::layout)
      .field("length", &EncodingRequest::length);
  value_object<TableRequest>("TableRequest")
      .field("encoding", &TableRequest::encoding)
      .field("positions", &TableRequest::positions)
      .field("start", &TableRequest::start)
      .field("step", &TableRequest::step)
      .field("firstColumn", &TableRequest::firstColumn)
      .field("columns", &TableRequest::columns);
  value_object<CellArithmetic>("CellArithmetic")
      .field("wave", &CellArithmetic::wave)
      .field("pair", &CellArithmetic::pair)
      .field("numerator", &CellArithmetic::numerator)
      .field("denominator", &CellArithmetic::denominator)
      .field("divisor", &CellArithmetic::divisor)
      .field("angle", &CellArithmetic::angle)
      .field("wavelength", &CellArithmetic::wavelength)
      .field("value", &CellArithmetic::value);

  function("table", guarded<&positionTable>);
  function("vector", guarded<&positionVector>);
  function("explainSinusoid", guarded<&explainSinusoid>);
}

}  // namespace posenc::bindings
