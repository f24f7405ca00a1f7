#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "model/block.hpp"
#include "model/embedding.hpp"
#include "model/sequence_model.hpp"

namespace posenc {

template <class T>
class Transformer : public SequenceModel<T> {
 public:
  Transformer(Parameters<T>& parameters, Index symbols, const BlockShape& shape, int layers,
              std::unique_ptr<PositionScheme<T>> positions)
      : positions_(std::move(positions)),
        embedding_(parameters, symbols, shape.width),
        norm_(parameters, "norm", shape.width),
        head_(parameters, "head", shape.width, symbols) {
    for (int layer = 0; layer < layers; ++layer) {
      const std::string prefix = "block" + std::to_string(layer) + ".";
      blocks_.push_back(std::make_unique<Block<T>>(parameters, prefix, shape, *positions_));
    }
  }

  View<T> forward(std::span<const int> tokens, Index time) override {
    time_ = time;
    const View<T> input = embedding_.forward(tokens);
    for (Index first = 0; first < input.rows(); first += time) {
      positions_->addToInput(partOf(input, first, 0, time, input.cols()));
    }
    Block<T>* previous = nullptr;
    for (const auto& block : blocks_) {
      block->forward(previous ? previous->output() : input, time);
      previous = block.get();
    }
    return head_.forward(norm_.forward(blocks_.back()->output()));
  }

  void backward(std::span<const int> tokens, const View<T>& gradient) override {
    const View<T> top = norm_.backward(head_.backward(norm_.output(), gradient));
    Block<T>* above = nullptr;
    for (auto layer = blocks_.size(); layer-- > 0;) {
      blocks_[layer]->backward(above ? above->inputGradient() : top);
      above = blocks_[layer].get();
    }
    const View<T> input = blocks_.front()->inputGradient();
    for (Index first = 0; first < input.rows(); first += time_) {
      positions_->addToInputBackward(partOf(input, first, 0, time_, input.cols()));
    }
    embedding_.backward(tokens, input);
  }

  Matrix<T> attentionWeights(Index layer, Index head) override {
    return blocks_[layer]->attentionWeights(0, head);
  }

  Matrix<T> addedTable(Index time) override { return positions_->addedTable(time); }

 private:
  std::unique_ptr<PositionScheme<T>> positions_;
  Embedding<T> embedding_;
  std::vector<std::unique_ptr<Block<T>>> blocks_;
  LayerNorm<T> norm_;
  Linear<T> head_;
  Index time_ = 0;
};

}  // namespace posenc
