#include "decoder/decoder.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "support/limits.hpp"

namespace posenc {
namespace {

constexpr auto chunkLength = static_cast<Index>(limits::tokensWithAttention.max);
/// The head is applied to this many symbols in one piece of work, and to a few of those at once.
constexpr Index symbolsInSlice = 8192;
constexpr Index symbolsAtOnce = 512;

Index piecesOf(Index count, Index each) { return (count + each - 1) / each; }

}  // namespace

Decoder::Decoder(const DecoderRequest& request)
    : shape_(DecoderShape::checked(request)), weights_(shape_) {}

void Decoder::begin(const TextRequest& request) {
  reading_.reset();
  const Range counts = request.keepsAttention ? limits::tokensWithAttention : limits::modelTokens;
  if (static_cast<double>(request.tokens.size()) > counts.max)
    counts.named("tokens").refuse("too_many_tokens");
  const int count = counts.named("tokens").count(request.tokens.size());
  Range{"positions", 1.0 * count, 1.0 * count}.require(
      static_cast<double>(request.positions.size()));
  auto text = std::make_unique<Reading>();
  for (int at = 0; at < count; ++at) {
    text->tokens.push_back(Range{"tokens", 0, shape_.symbols - 1.0}.integer(request.tokens[at]));
    const int position = limits::position.named("positions").integer(request.positions[at]);
    if (shape_.tableRows > 0 && position >= shape_.tableRows)
      Range{"positions", 0, shape_.tableRows - 1.0}.refuse("past_the_table");
    text->coordinates.push_back(position);
  }
  text->encoding.table = weights_.table;
  if (!request.frequencies.empty()) {
    Range{"frequencies", 1, shape_.headWidth / 2.0}.require(
        static_cast<double>(request.frequencies.size()));
    requireModerate("frequencies", request.frequencies);
    text->encoding.rotary = Rotary{request.frequencies, Pairing::halfSplit,
                                   Range{"gain", 0, 1e3, false}.number(request.gain)};
  }
  text->attention.resize(shape_.layers);
  text->result.logits.resize(1, shape_.symbols);
  if (request.keepsAttention)
    text->result.attention.resize(static_cast<Index>(shape_.layers) * shape_.heads * count, count);
  reading_ = std::move(text);
}

Decoder::Reading& Decoder::reading() {
  if (!reading_) throw EngineError({.code = "nothing_to_score"});
  return *reading_;
}

double Decoder::step() {
  Reading& text = reading();
  const Index tokens = std::ssize(text.tokens);
  const Index piecesInChunk = shape_.layers + piecesOf(shape_.symbols, symbolsInSlice);
  const Index pieces = piecesOf(tokens, chunkLength) * piecesInChunk;
  if (text.piecesDone == pieces) return 1;
  const Index first = text.piecesDone / piecesInChunk * chunkLength;
  const Index piece = text.piecesDone % piecesInChunk;
  if (piece == 0) embed(text, first, std::min(chunkLength, tokens - first));
  if (piece < shape_.layers)
    passBlock(text, piece);
  else
    scoreSlice(text, first, piece - shape_.layers);
  return static_cast<double>(++text.piecesDone) / static_cast<double>(pieces);
}

void Decoder::embed(Reading& text, Index first, Index count) {
  View<float> stream = stream_.shaped(count, shape_.width);
  for (Index row = 0; row < count; ++row) {
    for (Index i = 0; i < shape_.width; ++i)
      stream(row, i) = weights_.embedding.at(i, text.tokens[first + row]);
  }
  const auto start = text.coordinates.begin() + first;
  text.positions =
      std::make_unique<Positions<float>>(text.encoding, Coordinates(start, start + count));
  text.positions->add(stream);
}

/// As the lab's Block, except that in GPT-NeoX both halves read the block's input.
void Decoder::passBlock(Reading& text, Index layer) {
  DecoderBlock& block = weights_.blocks[layer];
  const View<float> stream = stream_.view();
  const Index count = stream.rows();
  const View<float> normalized = normalized_.shaped(count, shape_.width);
  const View<float> update = update_.shaped(count, shape_.width);
  const View<float> attended = attended_.shaped(count, block.outProj.weight.rows());
  Table& maps = text.result.attention;

  normalize(shape_, block.norm1, stream, normalized);
  applyLinear(block.inProj, normalized, wide_.shaped(count, block.inProj.weight.columns()));
  text.attention[layer].forward(
      shape_, *text.positions, wide_.view(), attended, scores_,
      maps.size() > 0 ? rowOf(maps, layer * shape_.heads * count) : nullptr);
  applyLinear(block.outProj, attended, update);
  if (shape_.isParallel) normalize(shape_, block.norm2, stream, normalized);
  addTo(update, stream);
  if (!shape_.isParallel) normalize(shape_, block.norm2, stream, normalized);

  applyLinear(block.linear1, normalized, wide_.shaped(count, block.linear1.weight.columns()));
  activate(shape_, wide_.view());
  applyLinear(block.linear2, partOf(wide_.view(), 0, 0, count, shape_.feedForward), update);
  addTo(update, stream);
}

/// A token's loss is the log of the sum of exp(logit), less the logit of the token that follows.
void Decoder::scoreSlice(Reading& text, Index first, Index slice) {
  const View<float> normalized = normalized_.view();
  const Index count = normalized.rows();
  const Index scored = std::min(count, std::ssize(text.tokens) - first - 1);
  if (slice == 0) {
    normalize(shape_, weights_.norm, stream_.view(), normalized);
    text.logSums.assign(count, {});
    text.result.losses.resize(first + scored);
  }
  PackedMatrix& head = shape_.isTied ? weights_.embedding : weights_.head;
  const Index end = std::min<Index>(shape_.symbols, (slice + 1) * symbolsInSlice);
  for (Index symbol = slice * symbolsInSlice; symbol < end; symbol += symbolsAtOnce) {
    const Index width = std::min(symbolsAtOnce, end - symbol);
    View<float> logits = partOf(wide_.shaped(count, width + panelWidth), 0, 0, count, width);
    head.apply(normalized, logits, symbol);
    if (scored < count)
      std::copy_n(rowOf(logits, scored), width, text.result.logits.data() + symbol);
    for (Index row = 0; row < scored; ++row) {
      const Index target = text.tokens[first + row + 1] - symbol;
      if (target >= 0 && target < width) text.result.losses[first + row] -= logits(row, target);
      text.logSums[row].add(rowOf(logits, row), width);
    }
  }
  for (Index row = 0; end == shape_.symbols && row < scored; ++row)
    text.result.losses[first + row] += text.logSums[row].value();
}

TextResult Decoder::result() {
  while (step() < 1) {
  }
  TextResult result = std::move(reading().result);
  reading_.reset();
  requireModerate("weights", result.losses);
  requireModerate("weights", result.logits);
  return result;
}

std::unique_ptr<Decoder> makeDecoder(const DecoderRequest& request) {
  return std::make_unique<Decoder>(request);
}

void checkDecoder(const DecoderRequest& request) { DecoderShape::checked(request); }

}  // namespace posenc
