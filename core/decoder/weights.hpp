#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "decoder/packed_matrix.hpp"
#include "support/range.hpp"

namespace posenc {

/// What tells GPT-2, GPT-NeoX and LLaMA apart. decoder-config.ts reads it from a config.json.
struct DecoderRequest {
  Unchecked symbols = missing;
  Unchecked width = missing;
  Unchecked layers = missing;
  Unchecked heads = missing;
  Unchecked keyValueHeads = missing;
  Unchecked headWidth = missing;
  Unchecked feedForward = missing;
  /// Of the learned position table; 0 if there is none.
  Unchecked tableRows = 0;
  Unchecked epsilon = 1e-5;
  std::string activation{};
  /// RMSNorm: a row keeps its mean.
  bool keepsMean = false;
  /// The hidden layer is activation(gate) · up, as in SwiGLU.
  bool isGated = false;
  /// Attention and the feed-forward layer both read the block's input.
  bool isParallel = false;
  /// The embedding is also the head.
  bool isTied = false;
};

enum class Activation : std::uint8_t { gelu, geluTanh, silu, relu };

struct DecoderShape {
  int symbols;
  int width;
  int layers;
  int heads;
  int keyValueHeads;
  int headWidth;
  int feedForward;
  int tableRows;
  float epsilon;
  Activation activation;
  bool keepsMean;
  bool isGated;
  bool isParallel;
  bool isTied;

  static DecoderShape checked(const DecoderRequest& request);
};

/// A linear layer, or a norm, whose `weight` is one row of gains. A bias that is never loaded is 0.
struct Affine {
  PackedMatrix weight;
  PackedMatrix bias;

  Affine(Index inputs, Index outputs) : weight(inputs, outputs), bias(1, outputs) {}
};

/// Named as in the lab's Block. `inProj` holds Q, K and V side by side, and a gated `linear1` its
/// gate first.
struct DecoderBlock {
  Affine norm1;
  Affine inProj;
  Affine outProj;
  Affine norm2;
  Affine linear1;
  Affine linear2;
};

/// Where some rows of a checkpoint's tensor go.
struct Placement {
  /// A member of DecoderWeights, or of the block `layer`.
  std::string part{};
  Unchecked layer = 0;
  bool isBias = false;
  bool isTransposed = false;
  Unchecked row = 0;
  Unchecked column = 0;
};

struct DecoderWeights {
  explicit DecoderWeights(const DecoderShape& shape);

  void load(const Placement& placement, const Table& rows);

  /// (width, symbols), so that one copy can be both.
  PackedMatrix embedding;
  PackedMatrix head;
  /// (positions, width)
  Table table;
  std::vector<DecoderBlock> blocks;
  Affine norm;
};

}  // namespace posenc
