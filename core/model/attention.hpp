#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "model/position_scheme.hpp"
#include "model/softmax.hpp"
#include "support/product.hpp"

namespace posenc {

/// Multi-head self-attention, between the two linear layers that surround it.
/// (batch · time, 3 · width), holding queries, keys and values → (batch · time, width).
template <class T>
class Attention {
 public:
  Attention(Index width, Index heads, bool causal, PositionScheme<T>& positions)
      : width_(width),
        heads_(heads),
        headWidth_(width / heads),
        scale_(1 / std::sqrt(static_cast<T>(headWidth_))),
        causal_(causal),
        positions_(positions) {}

  /// Leaves the queries scaled, and both them and the keys rotated, for `backward`.
  View<T> forward(View<T> projected, Index time) {
    time_ = time;
    const Index batch = projected.rows() / time;
    View<T> output = output_.shaped(projected.rows(), width_);
    weights_.shaped(batch * heads_ * time, time);
    scaleQueries(projected);
    for (Index sequence = 0; sequence < batch; ++sequence) {
      for (Index head = 0; head < heads_; ++head) {
        const Head own = headOf(projected, sequence, head);
        positions_.rotate(own.queries);
        positions_.rotate(own.keys);
        const View<T> scores = weights(sequence, head);
        multiply(own.queries, transposed(own.keys, scratch_), scores, Into::replace);
        positions_.biasScores(head, scores);
        if (causal_) applyCausalMask(scores);
        softmax(scores);
        multiply(scores, own.values, slice(output, sequence, head), Into::replace);
      }
    }
    return output;
  }

  View<T> backward(const View<T>& projected, const View<T>& gradient) {
    View<T> projectedGradient = inputGradient_.shaped(projected.rows(), projected.cols());
    const View<T> scoresGradient = scoresGradient_.shaped(time_, time_);
    for (Index sequence = 0; sequence < projected.rows() / time_; ++sequence) {
      for (Index head = 0; head < heads_; ++head) {
        const Head own = headOf(projected, sequence, head);
        const Head gradients = headOf(projectedGradient, sequence, head);
        const View<T> incoming = slice(gradient, sequence, head);
        const View<T> headWeights = weights(sequence, head);
        multiplyTransposed(headWeights, incoming, gradients.values, Into::replace);
        multiply(incoming, transposed(own.values, scratch_), scoresGradient, Into::replace);
        softmaxBackward(headWeights, scoresGradient);
        positions_.biasScoresBackward(head, scoresGradient);
        multiply(scoresGradient, own.keys, gradients.queries, Into::replace);
        multiplyTransposed(scoresGradient, own.queries, gradients.keys, Into::replace);
        positions_.rotateBackward(gradients.queries);
        positions_.rotateBackward(gradients.keys);
      }
    }
    scaleQueries(projectedGradient);
    return projectedGradient;
  }

  /// (query, key), from the last forward pass.
  View<T> weights(Index sequence, Index head) {
    return partOf(weights_.view(), ((sequence * heads_) + head) * time_, 0, time_, time_);
  }

  View<T> output() { return output_.view(); }

 private:
  /// Each is (time, head width).
  struct Head {
    View<T> queries;
    View<T> keys;
    View<T> values;
  };

  [[nodiscard]] View<T> slice(const View<T>& all, Index sequence, Index head) const {
    return partOf(all, sequence * time_, head * headWidth_, time_, headWidth_);
  }

  [[nodiscard]] Head headOf(const View<T>& projected, Index sequence, Index head) const {
    return {slice(projected, sequence, head), slice(projected, sequence, heads_ + head),
            slice(projected, sequence, (2 * heads_) + head)};
  }

  void scaleQueries(View<T> projected) const {
    const Index width = width_;
    const T scale = scale_;
    for (Index row = 0; row < projected.rows(); ++row) {
      T* queries = rowOf(projected, row);
#pragma omp simd
      for (Index i = 0; i < width; ++i) queries[i] *= scale;
    }
  }

  static void applyCausalMask(View<T> scores) {
    for (Index query = 0; query < scores.rows(); ++query) {
      T* row = rowOf(scores, query);
      std::fill(row + query + 1, row + scores.cols(), -std::numeric_limits<T>::infinity());
    }
  }

  Index width_;
  Index heads_;
  Index headWidth_;
  T scale_;
  bool causal_;
  PositionScheme<T>& positions_;
  Index time_ = 0;
  Buffer<T> output_;
  Buffer<T> weights_;
  Buffer<T> inputGradient_;
  Buffer<T> scoresGradient_;
  Buffer<T> scratch_;
};

}  // namespace posenc
