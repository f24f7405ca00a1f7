#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"
#include "encoding/grid.hpp"
#include "encoding/rope_scaling.hpp"
#include "encoding/rotary.hpp"
#include "encoding/score_biases.hpp"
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
      .field("length", &EncodingRequest::length)
      .field("program", &EncodingRequest::program);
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
  value_object<Slips>("Slips")
      .field("degrees", &Slips::degrees)
      .field("exponent", &Slips::exponent);
  value_object<RotaryRequest>("RotaryRequest")
      .field("pairing", &RotaryRequest::pairing)
      .field("base", &RotaryRequest::base)
      .field("rotaryDimensions", &RotaryRequest::rotaryDimensions);
  value_object<BucketRequest>("BucketRequest")
      .field("bidirectional", &BucketRequest::bidirectional)
      .field("buckets", &BucketRequest::buckets)
      .field("maxDistance", &BucketRequest::maxDistance);
  value_object<RopeConfig>("RopeConfig")
      .field("type", &RopeConfig::type)
      .field("base", &RopeConfig::base)
      .field("rotaryDimensions", &RopeConfig::rotaryDimensions)
      .field("maxPositions", &RopeConfig::maxPositions)
      .field("originalPositions", &RopeConfig::originalPositions)
      .field("sequenceLength", &RopeConfig::sequenceLength)
      .field("factor", &RopeConfig::factor)
      .field("attentionFactor", &RopeConfig::attentionFactor)
      .field("betaFast", &RopeConfig::betaFast)
      .field("betaSlow", &RopeConfig::betaSlow)
      .field("mscale", &RopeConfig::mscale)
      .field("mscaleAllDim", &RopeConfig::mscaleAllDim)
      .field("truncate", &RopeConfig::truncate)
      .field("lowFrequencyFactor", &RopeConfig::lowFrequencyFactor)
      .field("highFrequencyFactor", &RopeConfig::highFrequencyFactor);
  value_object<ScaledRope>("ScaledRope")
      .field("inverseFrequencies", &ScaledRope::inverseFrequencies)
      .field("attentionFactor", &ScaledRope::attentionFactor)
      .field("wavelengths", &ScaledRope::wavelengths)
      .field("unscaledWavelengths", &ScaledRope::unscaledWavelengths);

  function("table", guarded<&positionTable>);
  function("gridTable", guarded<&gridTable>);
  function("vector", guarded<&positionVector>);
  function("explainSinusoid", guarded<&explainSinusoid>);
  function("sampledWave", guarded<&sampledWave>);
  function("rotate", guarded<&rotated>);
  function("alibiSlopes", guarded<&alibiSlopes>);
  function("t5Bucket", guarded<&t5Bucket>);
  function("scaledRope", guarded<&scaledRope>);
}

}  // namespace posenc::bindings
