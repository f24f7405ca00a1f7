#include "decoder/cached_attention.hpp"

#include <algorithm>
#include <cmath>

#include "decoder/layers.hpp"
#include "support/product.hpp"

namespace posenc {
namespace {

/// Their scores against 4,096 keys fit in a second-level cache.
constexpr Index queriesAtOnce = 16;
/// Rows a power of two apart would all fall on the same lines of the cache.
constexpr Index padding = 16;

}  // namespace

void CachedAttention::forward(const DecoderShape& shape, const Positions<float>& positions,
                              View<float> projected, View<float> out, Buffer<float>& scratch,
                              float* maps) {
  const Index count = projected.rows();
  const Index width = shape.headWidth;
  const auto headAt = [&](Index index) {
    return partOf(projected, 0, index * width, count, width);
  };
  const float scale = 1 / std::sqrt(static_cast<float>(width));
  cache_.resize(shape.keyValueHeads);
  for (Index head = 0; head < shape.keyValueHeads; ++head) {
    const View<float> keys = headAt(shape.heads + head);
    const View<float> values = headAt(shape.heads + shape.keyValueHeads + head);
    positions.rotate(keys);
    Chunk chunk{Table(width, count), Table(count, width)};
    for (Index token = 0; token < count; ++token) {
      std::copy_n(rowOf(values, token), width, rowOf(chunk.values, token));
      for (Index i = 0; i < width; ++i) chunk.keys(i, token) = scale * keys(token, i);
    }
    cache_[head].push_back(std::move(chunk));
  }
  const Index keys = seen_ + count;
  for (Index head = 0; head < shape.heads; ++head) {
    positions.rotate(headAt(head));
    for (Index first = 0; first < count; first += queriesAtOnce) {
      const Index rows = std::min(queriesAtOnce, count - first);
      const View<float> scores = partOf(scratch.shaped(rows, keys + padding), 0, 0, rows, keys);
      attend(cache_[head / (shape.heads / shape.keyValueHeads)],
             partOf(headAt(head), first, 0, rows, width), seen_ + first, scores,
             partOf(out, first, head * width, rows, width));
      for (Index row = 0; maps != nullptr && row < rows; ++row)
        maps = std::copy_n(rowOf(scores, row), keys, maps);
    }
  }
  seen_ = keys;
}

void CachedAttention::attend(std::vector<Chunk>& chunks, const View<float>& queries,
                             Index firstQuery, View<float> scores, View<float> out) {
  // Keys after the last of these queries are masked for them all.
  const auto visibleScores = [&](const Chunk& chunk, Index first) {
    const Index count = std::min(chunk.keys.cols(), firstQuery + queries.rows() - first);
    return partOf(scores, 0, first, scores.rows(), count);
  };
  Index first = 0;
  for (Chunk& chunk : chunks) {
    const View<float> part = visibleScores(chunk, first);
    multiply(queries, partOf(viewOf(chunk.keys), 0, 0, queries.cols(), part.cols()), part,
             Into::replace);
    first += chunk.keys.cols();
  }
  for (Index row = 0; row < scores.rows(); ++row)
    causalSoftmax(rowOf(scores, row), firstQuery + row + 1, scores.cols());
  first = 0;
  for (Chunk& chunk : chunks) {
    const View<float> weights = visibleScores(chunk, first);
    multiply(weights, partOf(viewOf(chunk.values), 0, 0, weights.cols(), out.cols()), out,
             first == 0 ? Into::replace : Into::add);
    first += chunk.values.rows();
  }
}

}  // namespace posenc
