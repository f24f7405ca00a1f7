#pragma once

#include <string>
#include <vector>

#include "model/backbone.hpp"
#include "model/block.hpp"

namespace posenc {

/// Blocks one after another, and the last LayerNorm that pre-norm blocks need.
template <class T>
class Transformer : public Backbone<T> {
 public:
  [[gnu::cold]] Transformer(Parameters<T>& parameters, const BlockShape& shape, int layers)
      : norm_(parameters, "norm", shape.width) {
    blocks_.reserve(layers);
    for (int layer = 0; layer < layers; ++layer) {
      blocks_.emplace_back(parameters, "block" + std::to_string(layer) + ".", shape);
    }
  }

  /// Each block reads the output of the one below.
  View<T> forward(const View<T>& input, const Positions<T>& positions) override {
    for (std::size_t layer = 0; layer < blocks_.size(); ++layer) {
      blocks_[layer].forward(layer == 0 ? input : blocks_[layer - 1].output(), positions);
    }
    return norm_.forward(blocks_.back().output());
  }

  /// Each block gets the gradient of the one above.
  View<T> backward(const View<T>& /*input*/, View<T> gradient,
                   const Positions<T>& positions) override {
    const View<T> top = norm_.backward(gradient);
    for (auto layer = blocks_.size(); layer-- > 0;) {
      const bool isTop = layer + 1 == blocks_.size();
      blocks_[layer].backward(isTop ? top : blocks_[layer + 1].inputGradient(), positions);
    }
    return blocks_.front().inputGradient();
  }

  View<T> output() override { return norm_.output(); }
  View<T> outputOf(Index layer) override { return blocks_[layer].output(); }

  Matrix<T> attentionWeights(Index layer, Index head) override {
    return blocks_[layer].attentionWeights(0, head);
  }

 private:
  std::vector<Block<T>> blocks_;
  LayerNorm<T> norm_;
};

}  // namespace posenc
