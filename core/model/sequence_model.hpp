#pragma once

// Start here. A model is
//
//   tokens → Embedding → + Positions → Backbone → Linear → logits → crossEntropy
//
// and its backbone is a Transformer (transformer.hpp, block.hpp, attention.hpp) or an LSTM.
// Training runs each layer's `forward` from left to right, each `backward` from right to left,
// and then AdamW.
//
// Shapes are written (rows, columns), with these sizes:
//
//   batch         sequences read at once         heads        attention heads in a block
//   time          tokens in a sequence           head width   width / heads
//   width         numbers in a token's vector    feedForward  width of a block's hidden layer
//   symbols       different tokens               query, key   tokens that look, and are looked at
//
// (batch · time, width) has a row for each token, one sequence after another.
//
// A `backward` gets the gradient of the loss with respect to its layer's output. It adds to the
// gradients of the layer's parameters, and returns that of its input. In comments, dx is the
// gradient with respect to x. A layer keeps its last output, for the backward pass to read.

#include <memory>
#include <span>
#include <utility>

#include "model/embedding.hpp"
#include "model/linear.hpp"
#include "model/lstm.hpp"
#include "model/transformer.hpp"

namespace posenc {

/// Scores every symbol at every place of a batch of sequences.
template <class T>
class SequenceModel {
 public:
  /// It keeps only the trainable part of `encoding`. Each pass is handed its positions.
  [[gnu::cold]] SequenceModel(Parameters<T>& parameters, const ModelShape& shape,
                              const PositionEncoding& encoding)
      : embedding_(parameters, shape),
        trained_(PositionParameters<T>::of(encoding, shape.block.heads, parameters)),
        backbone_(makeBackbone(parameters, shape)),
        head_(parameters, "head", shape.block.width, shape.symbols) {}

  /// The encoding need not be the one that it was trained with: its frequencies may be rescaled.
  [[nodiscard]] Positions<T> positions(const PositionEncoding& encoding,
                                       Coordinates coordinates) const {
    return {encoding, std::move(coordinates), trained_};
  }

  /// (batch · time) token ids → logits, (batch · time, symbols)
  View<T> forward(std::span<const int> tokens, const Positions<T>& positions) {
    const View<T> input = embedding_.forward(tokens);
    positions.add(input);
    return head_.forward(backbone_->forward(input, positions));
  }

  /// From the logits' gradient to every parameter's, for the last forward pass.
  void backward(std::span<const int> tokens, const Positions<T>& positions,
                const View<T>& gradient) {
    const View<T> top = head_.backward(backbone_->output(), gradient);
    const View<T> input = backbone_->backward(embedding_.output(), top, positions);
    positions.addBackward(input);
    embedding_.backward(tokens, input);
  }

  /// (batch · time, width) in the last forward pass, after this many blocks. After none, it is the
  /// embeddings with whatever was added to them.
  View<T> statesAfter(Index blocks) {
    return blocks == 0 ? embedding_.output() : backbone_->outputOf(blocks - 1);
  }

  /// (query, key) for the first sequence of the last forward pass; empty without attention.
  Matrix<T> attentionWeights(Index layer, Index head) {
    return backbone_->attentionWeights(layer, head);
  }

 private:
  [[gnu::cold]] static std::unique_ptr<Backbone<T>> makeBackbone(Parameters<T>& parameters,
                                                                 const ModelShape& shape) {
    if (shape.architecture == Architecture::lstm) {
      return std::make_unique<Lstm<T>>(parameters, shape.block.width, shape.layers);
    }
    return std::make_unique<Transformer<T>>(parameters, shape.block, shape.layers);
  }

  Embedding<T> embedding_;
  PositionParameters<T> trained_;
  std::unique_ptr<Backbone<T>> backbone_;
  Linear<T> head_;
};

}  // namespace posenc
