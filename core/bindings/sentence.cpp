#include "figures/sentence.hpp"

#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"
#include "figures/word_order.hpp"

namespace posenc::bindings {

EMSCRIPTEN_BINDINGS(sentence) {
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

  function("embed", guarded<&untrainedEmbeddings>);
  function("trace", guarded<&traceSentence>);
  function("shuffle", guarded<&shuffledOrder>);
  function("compareOrders", guarded<&compareOrders>);
}

}  // namespace posenc::bindings
