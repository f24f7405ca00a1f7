#pragma once

// A pretrained language model, forward only:
//
//   tokens → embedding → + Positions → blocks → norm → head → logits
//
// It reads a text in chunks, each through every block, so its memory grows with the text's length
// and not with its square. Shapes are as in model/sequence_model.hpp.

#include <memory>
#include <vector>

#include "decoder/cached_attention.hpp"
#include "decoder/layers.hpp"
#include "decoder/weights.hpp"
#include "encoding/position_encoding.hpp"

namespace posenc {

struct TextRequest {
  std::vector<Unchecked> tokens{};
  /// One for each token.
  std::vector<Unchecked> positions{};
  /// RoPE's, which pairs the two halves of the columns that turn. Empty for a learned table.
  std::vector<double> frequencies{};
  Unchecked gain = 1;
  bool keepsAttention = false;
};

struct TextResult {
  /// For each token after the first, in nats.
  std::vector<double> losses;
  /// (1, symbols), at the last token.
  Table logits;
  /// (layers · heads · query, key), if it was asked for.
  Table attention;
};

class Decoder {
 public:
  explicit Decoder(const DecoderRequest& request);

  void load(const Placement& placement, const Table& rows) { weights_.load(placement, rows); }

  /// Starts on a text, and drops any that was under way.
  void begin(const TextRequest& request);
  /// One piece of the work. It returns the share done, and 1 at the end.
  double step();
  /// Also frees the cache.
  TextResult result();

 private:
  struct Reading {
    std::vector<int> tokens;
    Coordinates coordinates;
    PositionEncoding encoding;
    std::vector<CachedAttention> attention;
    TextResult result{};
    Index piecesDone = 0;
    /// Of the chunk under way.
    std::unique_ptr<Positions<float>> positions{};
    std::vector<LogSum> logSums{};
  };

  Reading& reading();
  void embed(Reading& text, Index first, Index count);
  void passBlock(Reading& text, Index layer);
  void scoreSlice(Reading& text, Index first, Index slice);

  DecoderShape shape_;
  DecoderWeights weights_;
  std::unique_ptr<Reading> reading_;
  /// The chunk's tokens on their way through the blocks.
  Buffer<float> stream_;
  Buffer<float> normalized_;
  Buffer<float> wide_;
  Buffer<float> attended_;
  Buffer<float> update_;
  Buffer<float> scores_;
};

std::unique_ptr<Decoder> makeDecoder(const DecoderRequest& request);

/// Refuses what `makeDecoder` would, and builds nothing.
void checkDecoder(const DecoderRequest& request);

}  // namespace posenc
