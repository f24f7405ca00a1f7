#pragma once

#include <string>

#include "model/attention.hpp"
#include "model/gelu.hpp"
#include "model/layer_norm.hpp"
#include "model/linear.hpp"
#include "model/model_shape.hpp"

namespace posenc {

/// A pre-norm Transformer block on (batch · time, width). Its parts bear PyTorch's names.
template <class T>
class Block {
 public:
  Block(Parameters<T>& parameters, const std::string& prefix, const BlockShape& shape,
        PositionScheme<T>& positions)
      : attentionNorm_(parameters, prefix + "norm1", shape.width),
        project_(parameters, prefix + "in_proj", shape.width, 3 * shape.width),
        attention_(shape.width, shape.heads, shape.causal, positions),
        mix_(parameters, prefix + "out_proj", shape.width, shape.width),
        feedForwardNorm_(parameters, prefix + "norm2", shape.width),
        widen_(parameters, prefix + "linear1", shape.width, shape.feedForward),
        narrow_(parameters, prefix + "linear2", shape.feedForward, shape.width) {}

  View<T> forward(const View<T>& input, Index time) {
    const View<T> projected = project_.forward(attentionNorm_.forward(input));
    const View<T> middle = mix_.forward(attention_.forward(projected, time));
    addTo(input, middle);
    const View<T> hidden = gelu_.forward(widen_.forward(feedForwardNorm_.forward(middle)));
    View<T> output = narrow_.forward(hidden);
    addTo(middle, output);
    return output;
  }

  View<T> backward(const View<T>& gradient) {
    const View<T> hidden =
        gelu_.backward(widen_.output(), narrow_.backward(gelu_.output(), gradient));
    const View<T> middle =
        feedForwardNorm_.backward(widen_.backward(feedForwardNorm_.output(), hidden));
    addTo(gradient, middle);
    const View<T> projected =
        attention_.backward(project_.output(), mix_.backward(attention_.output(), middle));
    View<T> input = attentionNorm_.backward(project_.backward(attentionNorm_.output(), projected));
    addTo(middle, input);
    return input;
  }

  /// (query, key), from the last forward pass.
  View<T> attentionWeights(Index sequence, Index head) {
    return attention_.weights(sequence, head);
  }

  View<T> output() { return narrow_.output(); }
  View<T> inputGradient() { return project_.inputGradient(); }

 private:
  LayerNorm<T> attentionNorm_;
  Linear<T> project_;
  Attention<T> attention_;
  Linear<T> mix_;
  LayerNorm<T> feedForwardNorm_;
  Linear<T> widen_;
  Gelu<T> gelu_;
  Linear<T> narrow_;
};

}  // namespace posenc
