#include "decoder/layers.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "model/gelu.hpp"
#include "model/softmax.hpp"

namespace posenc {
namespace {

template <float (*Gate)(float)>
void applyGate(float* x, Index count) {
#pragma omp simd
  for (Index i = 0; i < count; ++i) x[i] *= Gate(x[i]);
}

void activateRow(Activation activation, float* x, Index count) {
  switch (activation) {
    case Activation::gelu:
      for (Index i = 0; i < count; ++i)
        x[i] *= (1 + std::erf(x[i] / std::numbers::sqrt2_v<float>)) / 2;
      return;
    case Activation::geluTanh:
      applyGate<Gelu<float>::gateOf>(x, count);
      return;
    case Activation::silu:
      applyGate<sigmoid<float>>(x, count);
      return;
    case Activation::relu:
      for (Index i = 0; i < count; ++i) x[i] = std::max(x[i], 0.0F);
  }
}

}  // namespace

void normalize(const DecoderShape& shape, const Affine& norm, const View<float>& input,
               View<float> out) {
  const Index width = input.cols();
  const float* gain = norm.weight.row();
  const float* shift = norm.bias.row();
  for (Index row = 0; row < input.rows(); ++row) {
    const float* x = rowOf(input, row);
    float* y = rowOf(out, row);
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (Index i = 0; i < width; ++i) sum += x[i];
    const float mean = shape.keepsMean ? 0 : sum / static_cast<float>(width);
#pragma omp simd
    for (Index i = 0; i < width; ++i) y[i] = x[i] - mean;
    const float scale =
        1 / std::sqrt((dot(y, y, width) / static_cast<float>(width)) + shape.epsilon);
#pragma omp simd
    for (Index i = 0; i < width; ++i) y[i] = (y[i] * scale * gain[i]) + shift[i];
  }
}

void applyLinear(Affine& linear, const View<float>& input, View<float> out) {
  linear.weight.apply(input, out);
  for (Index row = 0; row < out.rows(); ++row)
    addRow(linear.bias.row(), rowOf(out, row), out.cols());
}

void activate(const DecoderShape& shape, View<float> hidden) {
  const Index width = shape.feedForward;
  for (Index row = 0; row < hidden.rows(); ++row) {
    float* x = rowOf(hidden, row);
    activateRow(shape.activation, x, width);
    if (!shape.isGated) continue;
#pragma omp simd
    for (Index i = 0; i < width; ++i) x[i] *= x[width + i];
  }
}

void causalSoftmax(float* scores, Index seen, Index keys) {
  softmaxRow(scores, seen);
  std::fill(scores + seen, scores + keys, 0.0F);
}

void LogSum::add(float* logits, Index count) {
  const Normalizer<float> slice = softmaxRow(logits, count);
  const double largest = std::max<double>(largest_, slice.largest);
  sum_ = (sum_ * std::exp(largest_ - largest)) + (slice.sum * std::exp(slice.largest - largest));
  largest_ = largest;
}

double LogSum::value() const { return largest_ + std::log(sum_); }

}  // namespace posenc
