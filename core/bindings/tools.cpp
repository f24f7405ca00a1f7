#include "analysis/spectrum.hpp"
#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"
#include "diagnosis/diagnosis.hpp"
#include "encoding/rope_scaling.hpp"

namespace posenc::bindings {

template <>
struct Conversion<std::vector<Hypothesis>> {
  static val toScript(const std::vector<Hypothesis>& hypotheses) { return val::array(hypotheses); }
  static std::vector<Hypothesis> fromScript(const val& hypotheses) {
    return emscripten::vecFromJSArray<Hypothesis>(hypotheses);
  }
};

}  // namespace posenc::bindings

template <>
struct emscripten::internal::BindingType<std::vector<posenc::Hypothesis>>
    : posenc::bindings::ByConversion<std::vector<posenc::Hypothesis>> {};

namespace posenc::bindings {

EMSCRIPTEN_BINDINGS(tools) {
  using emscripten::function;
  using emscripten::value_object;

  emscripten::register_type<std::vector<Hypothesis>>("Hypothesis[]");
  value_object<Hypothesis>("Hypothesis")
      .field("verdict", &Hypothesis::verdict)
      .field("kinds", &Hypothesis::kinds)
      .field("exponent", &Hypothesis::exponent)
      .field("base", &Hypothesis::base)
      .field("offset", &Hypothesis::offset)
      .field("scale", &Hypothesis::scale)
      .field("width", &Hypothesis::width);
  value_object<TableProperties>("TableProperties")
      .field("least", &TableProperties::least)
      .field("most", &TableProperties::most)
      .field("isBounded", &TableProperties::isBounded)
      .field("hasUnitPairs", &TableProperties::hasUnitPairs)
      .field("equalRows", &TableProperties::equalRows)
      .field("frequencies", &TableProperties::frequencies)
      .field("paperFrequencies", &TableProperties::paperFrequencies)
      .field("likePaper", &TableProperties::likePaper);
  value_object<Difference>("Difference")
      .field("row", &Difference::row)
      .field("column", &Difference::column)
      .field("found", &Difference::found)
      .field("expected", &Difference::expected);
  value_object<Diagnosis>("Diagnosis")
      .field("hypotheses", &Diagnosis::hypotheses)
      .field("conclusive", &Diagnosis::conclusive)
      .field("firstDifference", &Diagnosis::firstDifference)
      .field("properties", &Diagnosis::properties)
      .field("isRotary", &Diagnosis::isRotary)
      .field("timeAxis", &Diagnosis::timeAxis)
      .field("inputScale", &Diagnosis::inputScale)
      .field("effect", &Diagnosis::effect);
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
