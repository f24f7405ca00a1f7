#pragma once

#include <cstdlib>
#include <vector>

#include "encoding/rotary.hpp"
#include "encoding/score_biases.hpp"
#include "model/parameters.hpp"
#include "model/position_scheme.hpp"

namespace posenc {

template <class T>
class RotaryScheme : public PositionScheme<T> {
 public:
  RotaryScheme(const Rotary& rotary, int longest)
      : rotary_(rotary), sines_(longest, rotary.pairs()), cosines_(longest, rotary.pairs()) {
    for (int position = 0; position < longest; ++position) {
      for (int pair = 0; pair < rotary.pairs(); ++pair) {
        const Turn turn = rotary.turn(position, pair);
        sines_(position, pair) = static_cast<T>(turn.sine);
        cosines_(position, pair) = static_cast<T>(turn.cosine);
      }
    }
  }

  void rotate(View<T> vectors) override { turn(vectors, 1); }
  void rotateBackward(View<T> gradient) override { turn(gradient, -1); }

 private:
  void turn(View<T> vectors, T direction) const {
    for (Index row = 0; row < vectors.rows(); ++row) {
      for (int pair = 0; pair < rotary_.pairs(); ++pair) {
        rotary_.turnPair(rowOf(vectors, row), pair, direction * sines_(row, pair),
                         cosines_(row, pair));
      }
    }
  }

  Rotary rotary_;
  Matrix<T> sines_;
  Matrix<T> cosines_;
};

template <class T>
class AlibiScheme : public PositionScheme<T> {
 public:
  explicit AlibiScheme(int heads) : slopes_(alibiSlopes(heads)) {}

  void biasScores(Index head, View<T> scores) override {
    const auto slope = static_cast<T>(slopes_[head]);
    for (Index query = 0; query < scores.rows(); ++query) {
      for (Index key = 0; key < scores.cols(); ++key) {
        scores(query, key) -= slope * static_cast<T>(std::abs(key - query));
      }
    }
  }

 private:
  std::vector<double> slopes_;
};

/// One trained bias for each head and bucket, shared by all layers as in T5.
template <class T>
class BucketScheme : public PositionScheme<T> {
 public:
  BucketScheme(Parameters<T>& parameters, int heads, bool causal, int longest)
      : biases_(
            parameters.constant("buckets", heads, static_cast<Index>(BucketRequest{}.buckets), 0)),
        longest_(longest) {
    for (int offset = -longest; offset <= longest; ++offset) {
      buckets_.push_back(t5Bucket(offset, {.bidirectional = !causal}));
    }
  }

  void biasScores(Index head, View<T> scores) override {
    for (Index query = 0; query < scores.rows(); ++query) {
      for (Index key = 0; key < scores.cols(); ++key) {
        scores(query, key) += biases_.value(head, bucketOf(query, key));
      }
    }
  }

  void biasScoresBackward(Index head, const View<T>& gradient) override {
    for (Index query = 0; query < gradient.rows(); ++query) {
      for (Index key = 0; key < gradient.cols(); ++key) {
        biases_.gradient(head, bucketOf(query, key)) += gradient(query, key);
      }
    }
  }

 private:
  [[nodiscard]] int bucketOf(Index query, Index key) const {
    return buckets_[longest_ + key - query];
  }

  Parameter<T>& biases_;
  Index longest_;
  std::vector<int> buckets_;
};

}  // namespace posenc
