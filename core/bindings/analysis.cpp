#include <memory>
#include <utility>

#include "analysis/principal_components.hpp"
#include "analysis/row_cosines.hpp"
#include "analysis/scorecard.hpp"
#include "analysis/similarity.hpp"
#include "analysis/spectrum.hpp"
#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"

namespace posenc::bindings {
namespace {

template <class Work, class... Arguments>
std::unique_ptr<Work> start(Arguments... arguments) {
  return std::make_unique<Work>(std::forward<Arguments>(arguments)...);
}

}  // namespace

EMSCRIPTEN_BINDINGS(analysis) {
  using emscripten::function;
  using emscripten::value_object;

  value_object<Decay>("Decay")
      .field("products", &Decay::products)
      .field("rises", &Decay::rises)
      .field("firstRise", &Decay::firstRise);
  value_object<Components>("Components")
      .field("coordinates", &Components::coordinates)
      .field("explained", &Components::explained);
  value_object<Criterion>("Criterion")
      .field("curve", &Criterion::curve)
      .field("least", &Criterion::least)
      .field("most", &Criterion::most)
      .field("holds", &Criterion::holds);
  value_object<Scorecard>("Scorecard")
      .field("bounded", &Scorecard::bounded)
      .field("unique", &Scorecard::unique)
      .field("stable", &Scorecard::stable)
      .field("even", &Scorecard::even)
      .field("relative", &Scorecard::relative)
      .field("offset", &Scorecard::offset);

  function("compareRows", guarded<&compareRows>);
  function("decay", guarded<&decayOf>);
  function("principalComponents", guarded<&principalComponents>);
  function("scorecard", guarded<&scorecardOf>);
  function("scorecardOfTable", guarded<&scorecardOfTable>);
  function("spectrum", guarded<&spectrumOf>);
  function("sinusoidCosines", guarded<&sinusoidCosines>);

  emscripten::class_<ComponentFinder>("ComponentFinder")
      .function("step", guarded<&ComponentFinder::step>)
      .function("result", guarded<&ComponentFinder::result>);
  function("startComponents", guarded<&start<ComponentFinder, Table, Unchecked>>);
  emscripten::class_<RowCosines>("RowCosines")
      .function("step", guarded<&RowCosines::step>)
      .function("result", guarded<&RowCosines::result>);
  function("startRowCosines", guarded<&start<RowCosines, const Table&>>);
}

}  // namespace posenc::bindings
