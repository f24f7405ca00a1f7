#pragma once

#include <cstddef>
#include <memory>
#include <vector>

#include "support/matrix.hpp"
#include "support/random.hpp"
#include "support/range.hpp"

namespace posenc {

struct SkipGramRequest {
  Unchecked vocabulary = missing;
  Unchecked dimensions = 32;
  Unchecked seed = 0;
};

/// Skip-gram with negative sampling (Mikolov et al. 2013, §2.2): a word's vector is pulled towards
/// the context vectors of its neighbours, and pushed away from those of random words.
class SkipGram {
 public:
  /// Ends a sentence in `tokens`. No window crosses it.
  static constexpr int boundary = -1;

  SkipGram(const SkipGramRequest& request, const std::vector<Unchecked>& tokens);

  /// Reads up to this many more tokens, and returns the share of the whole training that is done.
  double train(Unchecked tokens);

  /// (vocabulary, dimensions)
  Table vectors() { return words_; }

 private:
  void learnAround(std::size_t centre, float rate);
  void learnPair(int word, int context, float rate);

  std::vector<int> tokens_;
  /// Words repeated in proportion to count^¾, to draw negative examples from.
  std::vector<int> negatives_;
  /// Each word's chance of being used where it occurs: very common ones are mostly skipped.
  std::vector<double> kept_;
  Table words_;
  Table contexts_;
  std::vector<float> change_;
  Random random_;
  std::size_t read_ = 0;
  std::size_t toRead_ = 0;
};

std::unique_ptr<SkipGram> makeSkipGram(const SkipGramRequest& request,
                                       const std::vector<Unchecked>& tokens);

}  // namespace posenc
