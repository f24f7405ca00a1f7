#pragma once

#include "decoder/weights.hpp"

// The forward halves of the lab's layers, on loaded weights. Nothing is kept for a backward pass.

namespace posenc {

/// LayerNorm (Ba et al. 2016), or RMSNorm (Zhang and Sennrich 2019), on each row.
void normalize(const DecoderShape& shape, const Affine& norm, const View<float>& input,
               View<float> out);

/// out ← input W + b
void applyLinear(Affine& linear, const View<float>& input, View<float> out);

/// In place. A gated row holds its gates and then their values, and the result takes the gates'
/// place.
void activate(const DecoderShape& shape, View<float> hidden);

/// Scores become weights over the first `seen` keys, and 0 for the later ones.
void causalSoftmax(float* scores, Index seen, Index keys);

/// The log of a sum of exponentials, taken a slice at a time, so that no whole row of logits is
/// held.
class LogSum {
 public:
  /// The slice is overwritten.
  void add(float* logits, Index count);
  [[nodiscard]] double value() const;

 private:
  double largest_ = -1e30;
  double sum_ = 0;
};

}  // namespace posenc
