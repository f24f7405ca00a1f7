#include "decoder/weights.hpp"

#include <algorithm>
#include <array>

#include "support/choice.hpp"
#include "support/limits.hpp"

namespace posenc {
namespace {

/// Under the names that configs use.
constexpr auto activations =
    std::to_array<Named<Activation>>({{"gelu", Activation::gelu},
                                      {"gelu_new", Activation::geluTanh},
                                      {"gelu_fast", Activation::geluTanh},
                                      {"gelu_pytorch_tanh", Activation::geluTanh},
                                      {"silu", Activation::silu},
                                      {"swish", Activation::silu},
                                      {"relu", Activation::relu}});

constexpr auto blockParts =
    std::to_array<Named<Affine DecoderBlock::*>>({{"norm1", &DecoderBlock::norm1},
                                                  {"inProj", &DecoderBlock::inProj},
                                                  {"outProj", &DecoderBlock::outProj},
                                                  {"norm2", &DecoderBlock::norm2},
                                                  {"linear1", &DecoderBlock::linear1},
                                                  {"linear2", &DecoderBlock::linear2}});

int sizeOf(std::string_view argument, Unchecked value, double most) {
  return Range{argument, 1, most}.integer(value);
}

}  // namespace

DecoderShape DecoderShape::checked(const DecoderRequest& request) {
  const DecoderShape shape{
      .symbols = sizeOf("vocab_size", request.symbols, 1 << 19),
      .width = sizeOf("hidden_size", request.width, 1 << 14),
      .layers = sizeOf("num_hidden_layers", request.layers, 256),
      .heads = sizeOf("num_attention_heads", request.heads, 256),
      .keyValueHeads = sizeOf("num_key_value_heads", request.keyValueHeads, request.heads),
      .headWidth = sizeOf("head_dim", request.headWidth, 1024),
      .feedForward = sizeOf("intermediate_size", request.feedForward, 1 << 16),
      .tableRows = Range{"n_positions", 0, 1 << 16}.integer(request.tableRows),
      .epsilon =
          static_cast<float>(Range{"layer_norm_eps", 1e-20, 1, false}.number(request.epsilon)),
      .activation = choose("hidden_act", request.activation, activations).value,
      .keepsMean = request.keepsMean,
      .isGated = request.isGated,
      .isParallel = request.isParallel,
      .isTied = request.isTied};
  if (shape.heads % shape.keyValueHeads != 0)
    throw EngineError({.code = "bad_values", .argument = "num_key_value_heads"});
  const double block = (2.0 * (shape.heads + shape.keyValueHeads) * shape.headWidth) +
                       ((shape.isGated ? 3.0 : 2.0) * shape.feedForward);
  const double ends = ((shape.isTied ? 1.0 : 2.0) * shape.symbols) + shape.tableRows;
  if (shape.width * ((shape.layers * block) + ends) > 1e6 * limits::millionParameters.max)
    limits::millionParameters.refuse("model_too_large");
  return shape;
}

DecoderWeights::DecoderWeights(const DecoderShape& shape)
    : embedding(shape.width, shape.symbols),
      head(shape.width, shape.isTied ? 0 : shape.symbols),
      table(Table::Zero(shape.tableRows, shape.width)),
      norm(1, shape.width) {
  const Index width = shape.width;
  const Index perHead = shape.headWidth;
  const Index hidden = shape.feedForward;
  for (int layer = 0; layer < shape.layers; ++layer) {
    blocks.push_back({{1, width},
                      {width, (shape.heads + (2 * shape.keyValueHeads)) * perHead},
                      {shape.heads * perHead, width},
                      {1, width},
                      {width, (shape.isGated ? 2 : 1) * hidden},
                      {hidden, width}});
  }
}

void DecoderWeights::load(const Placement& placement, const Table& rows) {
  const std::string& part = placement.part;
  const int row = limits::position.named("row").integer(placement.row);
  const int column = limits::position.named("column").integer(placement.column);
  if (part == "table") {
    Range{"row", 0, static_cast<double>(table.rows() - rows.rows())}.require(row);
    Range{"weights", 0, 0}.require(static_cast<double>(rows.cols() - table.cols()));
    requireModerate("weights", rows);
    std::copy_n(rows.data(), rows.size(), rowOf(table, row));
    return;
  }
  PackedMatrix* matrix = part == "head" ? &head : &embedding;
  if (part != "embedding" && part != "head") {
    const int layer =
        Range{"layer", 0, static_cast<double>(blocks.size()) - 1}.integer(placement.layer);
    Affine& affine = part == "norm" ? norm : blocks[layer].*choose("part", part, blockParts).value;
    matrix = placement.isBias ? &affine.bias : &affine.weight;
  }
  matrix->place(rows, placement.isTransposed, row, column);
}

}  // namespace posenc
