#include "decoder/decoder.hpp"

#include "bindings/conversions.hpp"
#include "bindings/guard.hpp"
#include "decoder/summaries.hpp"

namespace posenc::bindings {

EMSCRIPTEN_BINDINGS(decoder) {
  using emscripten::function;
  using emscripten::value_object;

  value_object<DecoderRequest>("DecoderRequest")
      .field("symbols", &DecoderRequest::symbols)
      .field("width", &DecoderRequest::width)
      .field("layers", &DecoderRequest::layers)
      .field("heads", &DecoderRequest::heads)
      .field("keyValueHeads", &DecoderRequest::keyValueHeads)
      .field("headWidth", &DecoderRequest::headWidth)
      .field("feedForward", &DecoderRequest::feedForward)
      .field("tableRows", &DecoderRequest::tableRows)
      .field("epsilon", &DecoderRequest::epsilon)
      .field("activation", &DecoderRequest::activation)
      .field("keepsMean", &DecoderRequest::keepsMean)
      .field("isGated", &DecoderRequest::isGated)
      .field("isParallel", &DecoderRequest::isParallel)
      .field("isTied", &DecoderRequest::isTied);
  value_object<Placement>("Placement")
      .field("part", &Placement::part)
      .field("layer", &Placement::layer)
      .field("isBias", &Placement::isBias)
      .field("isTransposed", &Placement::isTransposed)
      .field("row", &Placement::row)
      .field("column", &Placement::column);
  value_object<TextRequest>("TextRequest")
      .field("tokens", &TextRequest::tokens)
      .field("positions", &TextRequest::positions)
      .field("frequencies", &TextRequest::frequencies)
      .field("gain", &TextRequest::gain)
      .field("keepsAttention", &TextRequest::keepsAttention);
  value_object<TextResult>("TextResult")
      .field("losses", &TextResult::losses)
      .field("logits", &TextResult::logits)
      .field("attention", &TextResult::attention);

  emscripten::class_<Decoder>("Decoder")
      .function("load", guarded<&Decoder::load>)
      .function("begin", guarded<&Decoder::begin>)
      .function("step", guarded<&Decoder::step>)
      .function("result", guarded<&Decoder::result>);
  function("decoder", guarded<&makeDecoder>);
  function("checkDecoder", guarded<&checkDecoder>);
  function("blockLosses", guarded<&blockLosses>);
  function("likeliestSymbols", guarded<&likeliestSymbols>);
  function("headHabits", guarded<&headHabits>);
}

}  // namespace posenc::bindings
