#include "diagnosis/diagnosis.hpp"

#include <memory>
#include <utility>

#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"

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
namespace {

/// Takes a Submission's fields one by one, since Embind would copy a whole one with its tables.
std::unique_ptr<Diagnoser> startDiagnosis(Table table, Table input, std::vector<double> axes,
                                          std::vector<double> positions,
                                          std::optional<double> timeAxis,
                                          std::optional<double> base, std::string expect) {
  return std::make_unique<Diagnoser>(Submission{std::move(table), std::move(input), std::move(axes),
                                                std::move(positions), timeAxis, base,
                                                std::move(expect)});
}

}  // namespace

EMSCRIPTEN_BINDINGS(diagnosis) {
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
      .field("width", &Hypothesis::width)
      .field("factor", &Hypothesis::factor)
      .field("context", &Hypothesis::context);
  value_object<Measured>("Measured")
      .field("family", &Measured::family)
      .field("frequencies", &Measured::frequencies)
      .field("phases", &Measured::phases)
      .field("sizes", &Measured::sizes)
      .field("expected", &Measured::expected)
      .field("base", &Measured::base)
      .field("runs", &Measured::runs)
      .field("differingColumns", &Measured::differingColumns)
      .field("ratio", &Measured::ratio)
      .field("tolerance", &Measured::tolerance)
      .field("bits", &Measured::bits)
      .field("zeroRows", &Measured::zeroRows)
      .field("zeroShare", &Measured::zeroShare)
      .field("grid", &Measured::grid)
      .field("slopes", &Measured::slopes)
      .field("expectedSlopes", &Measured::expectedSlopes)
      .field("action", &Measured::action)
      .field("inputPairing", &Measured::inputPairing)
      .field("outputPairing", &Measured::outputPairing);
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
      .field("readings", &Diagnosis::readings)
      .field("measured", &Diagnosis::measured)
      .field("operation", &Diagnosis::operation)
      .field("timeAxis", &Diagnosis::timeAxis)
      .field("inputScale", &Diagnosis::inputScale)
      .field("effect", &Diagnosis::effect);

  emscripten::class_<Diagnoser>("Diagnoser")
      .function("step", guarded<&Diagnoser::step>)
      .function("result", guarded<&Diagnoser::result>);
  function("diagnose", guarded<&diagnose>);
  function("startDiagnosis", guarded<&startDiagnosis>);
  function("differenceInWindow", guarded<&differenceInWindow>);
}

}  // namespace posenc::bindings
