#pragma once

#include <string>

#include "model/attention.hpp"
#include "model/gelu.hpp"
#include "model/layer_norm.hpp"
#include "model/linear.hpp"
#include "model/model_shape.hpp"

namespace posenc {

/// A pre-norm Transformer block (Xiong et al. 2020), on (batch · time, width):
///
///   middle = input + out_proj(attention(in_proj(norm1(input))))    tokens read each other
///   output = middle + linear2(gelu(linear1(norm2(middle))))        each token works alone
///
/// Its parts bear the names of PyTorch's TransformerEncoderLayer.
template <class T>
class Block {
 public:
  [[gnu::cold]] Block(Parameters<T>& parameters, const std::string& prefix, const BlockShape& shape)
      : norm1_(parameters, prefix + "norm1", shape.width),
        inProj_(parameters, prefix + "in_proj", shape.width, 3 * shape.width),
        attention_(shape.width, shape.heads, shape.causal),
        outProj_(parameters, prefix + "out_proj", shape.width, shape.width),
        norm2_(parameters, prefix + "norm2", shape.width),
        linear1_(parameters, prefix + "linear1", shape.width, shape.feedForward),
        linear2_(parameters, prefix + "linear2", shape.feedForward, shape.width) {}

  View<T> forward(const View<T>& input, const Positions<T>& positions) {
    const View<T> projected = inProj_.forward(norm1_.forward(input));
    const View<T> middle = outProj_.forward(attention_.forward(projected, positions));
    addTo(input, middle);
    const View<T> hidden = gelu_.forward(linear1_.forward(norm2_.forward(middle)));
    View<T> output = linear2_.forward(hidden);
    addTo(middle, output);
    return output;
  }

  /// Each residual sum sends its gradient both ways: through the layers, and straight past them.
  View<T> backward(const View<T>& gradient, const Positions<T>& positions) {
    const View<T> hidden =
        gelu_.backward(linear1_.output(), linear2_.backward(gelu_.output(), gradient));
    const View<T> middle = norm2_.backward(linear1_.backward(norm2_.output(), hidden));
    addTo(gradient, middle);
    const View<T> projected = attention_.backward(
        inProj_.output(), outProj_.backward(attention_.output(), middle), positions);
    View<T> input = norm1_.backward(inProj_.backward(norm1_.output(), projected));
    addTo(middle, input);
    return input;
  }

  /// (query, key), from the last forward pass.
  View<T> attentionWeights(Index sequence, Index head) {
    return attention_.weights(sequence, head);
  }

  View<T> output() { return linear2_.output(); }
  View<T> inputGradient() { return inProj_.inputGradient(); }

 private:
  LayerNorm<T> norm1_;
  Linear<T> inProj_;
  Attention<T> attention_;
  Linear<T> outProj_;
  LayerNorm<T> norm2_;
  Linear<T> linear1_;
  Gelu<T> gelu_;
  Linear<T> linear2_;
};

}  // namespace posenc
