#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

#include "model/positions.hpp"
#include "model/softmax.hpp"
#include "support/product.hpp"

namespace posenc {

/// Multi-head self-attention (Vaswani et al. 2017, §3.2). Each head computes
///
///   weights = softmax(Q Kᵀ / √(head width)),   output = weights V
///
/// so a token's output is a weighted average of all the values. Without `positions`, nothing here
/// depends on where a token stands, unless there is a mask.
///
/// (batch · time, 3 · width), holding Q, K and V side by side → (batch · time, width)
template <class T>
class Attention {
 public:
  Attention(Index width, Index heads, bool causal)
      : width_(width),
        heads_(heads),
        headWidth_(width / heads),
        scale_(1 / std::sqrt(static_cast<T>(headWidth_))),
        causal_(causal) {}

  /// Leaves the queries scaled, and both them and the keys rotated, for `backward`.
  View<T> forward(View<T> projected, const Positions<T>& positions) {
    const Index time = time_ = positions.time();
    const Index batch = projected.rows() / time;
    View<T> output = output_.shaped(projected.rows(), width_);
    weights_.shaped(batch * heads_ * time, time);
    scaleQueries(projected);
    for (Index sequence = 0; sequence < batch; ++sequence) {
      for (Index head = 0; head < heads_; ++head) {
        const Head own = headOf(projected, sequence, head);
        positions.rotate(own.queries);
        positions.rotate(own.keys);
        // How well each query matches each key.
        const View<T> scores = weights(sequence, head);
        multiply(own.queries, transposed(own.keys, scratch_), scores, Into::replace);
        positions.biasScores(head, scores);
        if (causal_) applyCausalMask(scores);
        // Each row of scores becomes weights, which average the values.
        softmax(scores);
        multiply(scores, own.values, slice(output, sequence, head), Into::replace);
      }
    }
    return output;
  }

  /// The same steps, last first. For C = A B, dA = dC Bᵀ and dB = Aᵀ dC.
  View<T> backward(const View<T>& projected, const View<T>& gradient,
                   const Positions<T>& positions) {
    View<T> projectedGradient = inputGradient_.shaped(projected.rows(), projected.cols());
    const View<T> scoresGradient = scoresGradient_.shaped(time_, time_);
    for (Index sequence = 0; sequence < projected.rows() / time_; ++sequence) {
      for (Index head = 0; head < heads_; ++head) {
        const Head own = headOf(projected, sequence, head);
        const Head gradients = headOf(projectedGradient, sequence, head);
        const View<T> incoming = slice(gradient, sequence, head);
        const View<T> headWeights = weights(sequence, head);
        // Through output = weights V.
        multiplyTransposed(headWeights, incoming, gradients.values, Into::replace);
        multiply(incoming, transposed(own.values, scratch_), scoresGradient, Into::replace);
        softmaxBackward(headWeights, scoresGradient);
        positions.biasScoresBackward(head, scoresGradient);
        // Through scores = Q Kᵀ.
        multiply(scoresGradient, own.keys, gradients.queries, Into::replace);
        multiplyTransposed(scoresGradient, own.queries, gradients.keys, Into::replace);
        positions.rotateBackward(gradients.queries);
        positions.rotateBackward(gradients.keys);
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

  /// A score of −∞ becomes a weight of 0, so no token sees a later one.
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
  Index time_ = 0;
  Buffer<T> output_;
  Buffer<T> weights_;
  Buffer<T> inputGradient_;
  Buffer<T> scoresGradient_;
  Buffer<T> scratch_;
};

}  // namespace posenc
