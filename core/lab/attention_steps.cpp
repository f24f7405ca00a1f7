#include "lab/attention_steps.hpp"

namespace posenc {

AttentionSteps attentionStepsOf(const Table& projected, const Table& weights, Index heads,
                                Index head, Index query) {
  const Index time = projected.rows();
  const Index width = projected.cols() / 3;
  const Index headWidth = width / heads;
  AttentionSteps steps{Table::Zero(time, 1), Table(time, 1), Table(time, headWidth),
                       Table(time, headWidth), Table::Zero(1, headWidth)};
  for (Index key = 0; key < time; ++key) {
    steps.weights(key) = weights(query, key);
    for (Index i = 0; i < headWidth; ++i) {
      const Index column = (head * headWidth) + i;
      steps.scores(key) += projected(query, column) * projected(key, width + column);
      steps.values(key, i) = projected(key, (2 * width) + column);
      steps.weighted(key, i) = steps.weights(key) * steps.values(key, i);
      steps.average(i) += steps.weighted(key, i);
    }
  }
  return steps;
}

}  // namespace posenc
