#include "analysis/similarity.hpp"

#include <array>
#include <cstdint>

#include "analysis/geometry.hpp"
#include "support/choice.hpp"
#include "support/limits.hpp"
#include "support/product.hpp"
#include "support/rows.hpp"

namespace posenc {
namespace {

enum class Measure : std::uint8_t { dot, cosine, distance };

constexpr std::array<Named<Measure>, 3> measures{{
    {"dot", Measure::dot},
    {"cosine", Measure::cosine},
    {"distance", Measure::distance},
}};

}  // namespace

Table compareRows(const Table& first, const Table& second, const std::string& measure) {
  const Measure chosen = choose("measure", measure, measures).value;
  requireTable("first", first);
  requireTable("second", second);
  const auto width = static_cast<double>(first.cols());
  Range{"second.columns", width, width}.require(static_cast<double>(second.cols()));

  Table result(first.rows(), second.rows());
  if (chosen == Measure::distance) {
    for (Index row = 0; row < result.rows(); ++row) {
      for (Index other = 0; other < result.cols(); ++other) {
        result(row, other) = static_cast<float>(rowDistance(first, row, second, other));
      }
    }
    return result;
  }
  Table left = chosen == Measure::cosine ? unitRows(first) : first;
  Table right = (chosen == Measure::cosine ? unitRows(second) : second).transpose();
  multiply(viewOf(left), viewOf(right), viewOf(result), Into::replace);
  return result;
}

Decay decayOf(const EncodingRequest& encoding, Unchecked offsets) {
  const int count = limits::positions.named("offsets").integer(offsets);
  const std::vector<double> origin = positionVector(encoding, 0);
  Decay decay;
  for (int offset = 0; offset < count; ++offset) {
    const double product =
        dot(origin.data(), positionVector(encoding, offset).data(), std::ssize(origin));
    if (offset > 0 && product > decay.products.back()) decay.rises.push_back(offset);
    decay.products.push_back(product);
  }
  if (!decay.rises.empty()) decay.firstRise = static_cast<int>(decay.rises.front());
  return decay;
}

}  // namespace posenc
