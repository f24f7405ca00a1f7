#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"
#include "figures/attention_scores.hpp"
#include "figures/camera.hpp"
#include "figures/clocks.hpp"
#include "figures/exercises.hpp"
#include "figures/sentence.hpp"
#include "figures/word_order.hpp"
#include "quiz/practice.hpp"

namespace posenc::bindings {

EMSCRIPTEN_BINDINGS(figures) {
  using emscripten::function;
  using emscripten::value_object;

  value_object<SentenceTrace>("SentenceTrace")
      .field("sums", &SentenceTrace::sums)
      .field("attention", &SentenceTrace::attention)
      .field("outputs", &SentenceTrace::outputs)
      .field("embeddingLengths", &SentenceTrace::embeddingLengths)
      .field("positionLengths", &SentenceTrace::positionLengths);
  value_object<OrderComparison>("OrderComparison")
      .field("outputs", &OrderComparison::outputs)
      .field("reorderedOutputs", &OrderComparison::reorderedOutputs)
      .field("wordDifferences", &OrderComparison::wordDifferences)
      .field("pooled", &OrderComparison::pooled)
      .field("pooledDifference", &OrderComparison::pooledDifference);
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
  value_object<RotaryDials>("RotaryDials")
      .field("columns", &RotaryDials::columns)
      .field("degreesPerPosition", &RotaryDials::degreesPerPosition)
      .field("queryDegrees", &RotaryDials::queryDegrees)
      .field("keyDegrees", &RotaryDials::keyDegrees)
      .field("degreesBetween", &RotaryDials::degreesBetween);
  value_object<RopeMeasures>("RopeMeasures")
      .field("scores", &RopeMeasures::scores)
      .field("lengthChange", &RopeMeasures::lengthChange)
      .field("diagonalChange", &RopeMeasures::diagonalChange)
      .field("scoreChange", &RopeMeasures::scoreChange)
      .field("shiftChange", &RopeMeasures::shiftChange);
  value_object<Practice>("Practice")
      .field("kind", &Practice::kind)
      .field("scheme", &Practice::scheme)
      .field("dimensions", &Practice::dimensions)
      .field("position", &Practice::position)
      .field("column", &Practice::column)
      .field("positions", &Practice::positions)
      .field("tolerance", &Practice::tolerance)
      .field("candidates", &Practice::candidates);

  function("embed", guarded<&untrainedEmbeddings>);
  function("trace", guarded<&traceSentence>);
  function("shuffle", guarded<&shuffledOrder>);
  function("compareOrders", guarded<&compareOrders>);
  function("readingCosts", guarded<&readingCosts>);
  function("slidingScores", guarded<&slidingScores>);
  function("rotaryDials", guarded<&rotaryDials>);
  function("alibiMap", guarded<&alibiMap>);
  function("bucketMap", guarded<&bucketMap>);
  function("practice", guarded<&practiceProblem>);
  function("viewFrom", guarded<&viewFrom>);
  function("clockTraces", guarded<&clockTraces>);
  function("clockHands", guarded<&clockHands>);
  function("normalTable", guarded<&normalTable>);
  function("measureRope", guarded<&measureRope>);
  function("positionIds", guarded<&positionIds>);
  function("slipsBehindIds", guarded<&slipsBehindIds>);
  function("turnBetween", &turnBetween);
}

}  // namespace posenc::bindings
