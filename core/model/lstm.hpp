#pragma once

#include <string>
#include <vector>

#include "model/backbone.hpp"
#include "model/linear.hpp"
#include "support/exponential.hpp"

namespace posenc {

/// One left-to-right LSTM layer (Hochreiter and Schmidhuber 1997, with the forget gate of Gers et
/// al. 2000), on (batch · time, width). At each step, from the token and the last hidden state:
///
///   cell = forget · last cell + input · candidate,   hidden = output · tanh(cell)
///
/// A row of gates holds input, forget, candidate and output, `width` columns each.
template <class T>
class LstmLayer {
 public:
  [[gnu::cold]] LstmLayer(Parameters<T>& parameters, const std::string& prefix, Index width)
      : width_(width),
        fromInput_(parameters, prefix + "input", width, 4 * width),
        fromHidden_(parameters.forInputs(prefix + "hidden", width, 4 * width, width)),
        zeros_(width) {}

  /// The tokens' share of the gates is one product. The hidden state's must wait for each step.
  View<T> forward(const View<T>& input, Index time) {
    time_ = time;
    const View<T> gates = fromInput_.forward(input);
    View<T> hidden = hidden_.shaped(input.rows(), width_);
    cells_.shaped(input.rows(), width_);
    for (Index step = 0; step < time; ++step) {
      if (step > 0) {
        multiply(atStep(hidden, step - 1), viewOf(fromHidden_.value), atStep(gates, step),
                 Into::add);
      }
      for (Index row = step; row < input.rows(); row += time) cellForward(row);
    }
    return hidden;
  }

  /// Backpropagation through time, from the last step to the first. It uses up `gradient`, and
  /// replaces the gates by their gradients.
  View<T> backward(const View<T>& input, View<T> gradient) {
    const View<T> gates = fromInput_.output();
    const View<T> backwards = transposed(viewOf(fromHidden_.value), scratch_);
    View<T> carried = carried_.shaped(input.rows() / time_, width_);
    carried.setZero();
    for (Index step = time_ - 1; step >= 0; --step) {
      for (Index row = step; row < input.rows(); row += time_) {
        cellBackward(row, rowOf(gradient, row), rowOf(carried, row / time_));
      }
      if (step == 0) break;
      multiply(atStep(gates, step), backwards, atStep(gradient, step - 1), Into::add);
      multiplyTransposed(atStep(hidden_.view(), step - 1), atStep(gates, step),
                         viewOf(fromHidden_.gradient), Into::add);
    }
    return fromInput_.backward(input, gates);
  }

  View<T> output() { return hidden_.view(); }
  View<T> inputGradient() { return fromInput_.inputGradient(); }

 private:
  static T tanh(T x) { return (2 * sigmoid(2 * x)) - 1; }

  /// (batch, columns): one time step of every sequence.
  [[nodiscard]] View<T> atStep(View<T> all, Index step) const {
    return {rowOf(all, step), all.rows() / time_, all.cols(),
            Eigen::OuterStride<>(time_ * all.cols())};
  }

  const T* cellBefore(Index row) {
    return row % time_ == 0 ? zeros_.data() : cells_.view().data() + ((row - 1) * width_);
  }

  void cellForward(Index row) {
    const Index width = width_;
    T* gates = fromInput_.output().data() + (row * 4 * width);
    T* cell = cells_.view().data() + (row * width);
    T* hidden = hidden_.view().data() + (row * width);
    const T* before = cellBefore(row);
#pragma omp simd
    for (Index i = 0; i < width; ++i) {
      const T input = gates[i] = sigmoid(gates[i]);
      const T forget = gates[width + i] = sigmoid(gates[width + i]);
      const T candidate = gates[(2 * width) + i] = tanh(gates[(2 * width) + i]);
      const T output = gates[(3 * width) + i] = sigmoid(gates[(3 * width) + i]);
      cell[i] = (forget * before[i]) + (input * candidate);
      hidden[i] = output * tanh(cell[i]);
    }
  }

  /// `carried` is the cell state's gradient, on its way back through time.
  void cellBackward(Index row, const T* hiddenGradient, T* carried) {
    const Index width = width_;
    T* gates = fromInput_.output().data() + (row * 4 * width);
    const T* cell = cells_.view().data() + (row * width);
    const T* before = cellBefore(row);
#pragma omp simd
    for (Index i = 0; i < width; ++i) {
      const T input = gates[i];
      const T forget = gates[width + i];
      const T candidate = gates[(2 * width) + i];
      const T output = gates[(3 * width) + i];
      const T cellTanh = tanh(cell[i]);
      const T cellGradient =
          carried[i] + (hiddenGradient[i] * output * (1 - (cellTanh * cellTanh)));
      gates[i] = cellGradient * candidate * input * (1 - input);
      gates[width + i] = cellGradient * before[i] * forget * (1 - forget);
      gates[(2 * width) + i] = cellGradient * input * (1 - (candidate * candidate));
      gates[(3 * width) + i] = hiddenGradient[i] * cellTanh * output * (1 - output);
      carried[i] = cellGradient * forget;
    }
  }

  Index width_;
  Index time_ = 0;
  Linear<T> fromInput_;
  Parameter<T>& fromHidden_;
  std::vector<T> zeros_;
  Buffer<T> hidden_;
  Buffer<T> cells_;
  Buffer<T> carried_;
  Buffer<T> scratch_;
};

/// The baseline that needs no positions: it gets order from reading in order.
template <class T>
class Lstm : public Backbone<T> {
 public:
  [[gnu::cold]] Lstm(Parameters<T>& parameters, Index width, int layers) {
    layers_.reserve(layers);
    for (int layer = 0; layer < layers; ++layer) {
      layers_.emplace_back(parameters, "lstm" + std::to_string(layer) + ".", width);
    }
  }

  /// Each layer reads the hidden states of the one below.
  View<T> forward(const View<T>& input, const Positions<T>& positions) override {
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
      layers_[layer].forward(inputOf(layer, input), positions.time());
    }
    return layers_.back().output();
  }

  /// Each layer gets the gradient of the one above.
  View<T> backward(const View<T>& input, View<T> gradient,
                   const Positions<T>& /*positions*/) override {
    for (auto layer = layers_.size(); layer-- > 0;) {
      const bool isTop = layer + 1 == layers_.size();
      layers_[layer].backward(inputOf(layer, input),
                              isTop ? gradient : layers_[layer + 1].inputGradient());
    }
    return layers_.front().inputGradient();
  }

  View<T> output() override { return layers_.back().output(); }
  View<T> outputOf(Index layer) override { return layers_[layer].output(); }

 private:
  View<T> inputOf(std::size_t layer, const View<T>& input) {
    return layer == 0 ? input : layers_[layer - 1].output();
  }

  std::vector<LstmLayer<T>> layers_;
};

}  // namespace posenc
