#include "figures/sentence.hpp"

#include "analysis/geometry.hpp"
#include "model/block.hpp"
#include "support/limits.hpp"
#include "support/random.hpp"

namespace posenc {

[[gnu::cold]] Table untrainedEmbeddings(const std::vector<std::string>& words,
                                        Unchecked dimensions) {
  const int tokens = limits::tokens.named("words").count(words.size());
  Table embeddings(tokens, limits::embeddingWidth.named("dimensions").integer(dimensions));
  for (int token = 0; token < tokens; ++token) {
    Random random(0, words[token]);
    for (float& value : embeddings.row(token)) value = static_cast<float>(random.within(1));
  }
  return embeddings;
}

SentenceTrace traceSentence(const Table& embeddings, const Table& positions) {
  const int tokens = limits::tokens.named("embeddings.rows").count(embeddings.rows());
  const Index width = limits::embeddingWidth.named("embeddings.columns").count(embeddings.cols());
  requireModerate("embeddings", embeddings);
  requireSameShape("positions", positions, embeddings);

  Table sums = embeddings + positions;
  Parameters<float> parameters(0);
  const Positions<float> alreadyAdded({}, inOrder(tokens));
  Block<float> block(parameters, "", {width, 1, 2 * width});
  const Table outputs = block.forward(viewOf(sums), alreadyAdded);
  return {sums, block.attentionWeights(0, 0), outputs, rowLengths(embeddings),
          rowLengths(positions)};
}

}  // namespace posenc
