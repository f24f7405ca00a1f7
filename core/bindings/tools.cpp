#include "analysis/diagnosis/diagnosis.hpp"
#include "analysis/spectrum.hpp"
#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"
#include "encoding/rope_scaling.hpp"

namespace posenc::bindings {

template <>
struct Conversion<std::vector<Reading>> {
  static val toScript(const std::vector<Reading>& readings) { return val::array(readings); }
  static std::vector<Reading> fromScript(const val& readings) {
    return emscripten::vecFromJSArray<Reading>(readings);
  }
};

}  // namespace posenc::bindings

template <>
struct emscripten::internal::BindingType<std::vector<posenc::Reading>>
    : posenc::bindings::ByConversion<std::vector<posenc::Reading>> {};

namespace posenc::bindings {

EMSCRIPTEN_BINDINGS(tools) {
  using emscripten::function;
  using emscripten::value_object;

  emscripten::register_type<std::vector<Reading>>("Reading[]");
  value_object<Reading>("Reading")
      .field("verdict", &Reading::verdict)
      .field("kinds", &Reading::kinds)
      .field("exponent", &Reading::exponent)
      .field("base", &Reading::base)
      .field("offset", &Reading::offset);
  value_object<Difference>("Difference")
      .field("row", &Difference::row)
      .field("column", &Difference::column)
      .field("found", &Difference::found)
      .field("expected", &Difference::expected);
  value_object<Diagnosis>("Diagnosis")
      .field("readings", &Diagnosis::readings)
      .field("conclusive", &Diagnosis::conclusive)
      .field("firstDifference", &Diagnosis::firstDifference);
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

  function("diagnose", guarded<&diagnose>);
  function("differenceFromPaper", guarded<&differenceFromPaper>);
  function("spectrum", guarded<&spectrumOf>);
  function("scaledRope", guarded<&scaledRope>);
}

}  // namespace posenc::bindings
