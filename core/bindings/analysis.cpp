#include "analysis/principal_components.hpp"
#include "analysis/scorecard.hpp"
#include "analysis/similarity.hpp"
#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"
#include "figures/attention_scores.hpp"
#include "figures/camera.hpp"
#include "quiz/practice.hpp"

namespace posenc::bindings {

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
  value_object<ReadingCost>("ReadingCost")
      .field("steps", &ReadingCost::steps)
      .field("work", &ReadingCost::work);
  value_object<ReadingCosts>("ReadingCosts")
      .field("recurrent", &ReadingCosts::recurrent)
      .field("transformer", &ReadingCosts::transformer)
      .field("scoreBytes", &ReadingCosts::scoreBytes);
  value_object<SlidingScores>("SlidingScores")
      .field("withSinusoids", &SlidingScores::withSinusoids)
      .field("withRope", &SlidingScores::withRope);
  value_object<Practice>("Practice")
      .field("kind", &Practice::kind)
      .field("scheme", &Practice::scheme)
      .field("dimensions", &Practice::dimensions)
      .field("position", &Practice::position)
      .field("column", &Practice::column)
      .field("positions", &Practice::positions)
      .field("tolerance", &Practice::tolerance)
      .field("candidates", &Practice::candidates);

  function("compareRows", guarded<&compareRows>);
  function("decay", guarded<&decayOf>);
  function("principalComponents", guarded<&principalComponents>);
  function("viewFrom", guarded<&viewFrom>);
  function("scorecard", guarded<&scorecardOf>);
  function("scorecardOfTable", guarded<&scorecardOfTable>);
  function("readingCosts", guarded<&readingCosts>);
  function("slidingScores", guarded<&slidingScores>);
  function("alibiMap", guarded<&alibiMap>);
  function("bucketMap", guarded<&bucketMap>);
  function("practice", guarded<&practiceProblem>);
}

}  // namespace posenc::bindings
