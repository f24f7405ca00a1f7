#pragma once

#include <vector>

#include "decoder/weights.hpp"
#include "model/positions.hpp"

namespace posenc {

/// One layer's causal self-attention, for a text that arrives in chunks. It keeps the keys and
/// values of every chunk so far (the key-value cache), and holds scores for a few queries at a
/// time.
class CachedAttention {
 public:
  /// `projected` is the next chunk's Q, K and V, side by side; `out` is (chunk, heads · head
  /// width). If `maps` is given, (heads · chunk, chunk), it gets the weights of a text of one
  /// chunk.
  void forward(const DecoderShape& shape, const Positions<float>& positions, View<float> projected,
               View<float> out, Buffer<float>& scratch, float* maps);

 private:
  /// One chunk of one head. Keys are stored transposed, as the product reads them.
  struct Chunk {
    Table keys;
    Table values;
  };

  static void attend(std::vector<Chunk>& chunks, const View<float>& queries, Index firstQuery,
                     View<float> scores, View<float> out);

  /// For each head of keys and values. Several heads of queries may share one (Ainslie et al.
  /// 2023).
  std::vector<std::vector<Chunk>> cache_;
  Index seen_ = 0;
};

}  // namespace posenc
