#pragma once

#include <memory>
#include <string>

#include "model/added_schemes.hpp"
#include "model/lstm.hpp"
#include "model/relative_schemes.hpp"
#include "model/transformer.hpp"

namespace posenc {

template <class T>
std::unique_ptr<PositionScheme<T>> makeScheme(const ModelShape& shape, Parameters<T>& parameters) {
  const std::string& name = shape.scheme;
  const auto heads = static_cast<int>(shape.block.heads);
  const Index width = shape.block.width;
  if (name == "none") return std::make_unique<PositionScheme<T>>();
  if (name == "learned" || name == "random") {
    const int trainedRows = name == "learned" ? shape.length : 0;
    return std::make_unique<TableScheme<T>>(parameters, shape.longest, width, trainedRows);
  }
  if (name == "rope") return std::make_unique<RotaryScheme<T>>(shape.rotary, shape.longest);
  if (name == "alibi") return std::make_unique<AlibiScheme<T>>(heads);
  if (name == "t5")
    return std::make_unique<BucketScheme<T>>(parameters, heads, shape.block.causal, shape.longest);
  return std::make_unique<FormulaScheme<T>>(EncodingRequest{name, static_cast<double>(width)});
}

template <class T>
std::unique_ptr<SequenceModel<T>> makeModel(const ModelShape& shape, Parameters<T>& parameters) {
  if (shape.scheme == "lstm") {
    return std::make_unique<Lstm<T>>(parameters, shape.symbols, shape.block.width, shape.layers);
  }
  return std::make_unique<Transformer<T>>(parameters, shape.symbols, shape.block, shape.layers,
                                          makeScheme(shape, parameters));
}

}  // namespace posenc
