#include "encoding/tables.hpp"

#include <algorithm>
#include <numbers>

#include "encoding/fixed_schemes.hpp"
#include "support/choice.hpp"
#include "support/limits.hpp"

namespace posenc {
namespace {

Encoding checkedEncoding(const EncodingRequest& request, int lastPosition) {
  const Layout layout = choose("layout", request.layout, layouts).value;
  const bool needsTwoPairs = layout == Layout::tensor2tensor && request.scheme == "sinusoidal";
  const Range widths = needsTwoPairs ? limits::twoPairs.named("dimensions") : limits::dimensions;
  const double shortest = lastPosition + 1.0;
  return {.dimensions = widths.integer(request.dimensions),
          .base = limits::base.number(request.base),
          .layout = layout,
          .length = limits::length.from(shortest).number(request.length.value_or(shortest)),
          .formula = request.scheme == "formula" ? CellFormula(request.program) : CellFormula()};
}

Encoding checkedSinusoids(EncodingRequest request, int lastPosition) {
  request.scheme = "sinusoidal";
  return checkedEncoding(request, lastPosition);
}

int checkedColumn(std::string_view argument, Unchecked column, const Encoding& encoding) {
  return Range{argument, 0, encoding.dimensions - 1.0}.integer(column);
}

}  // namespace

Table positionTable(const TableRequest& request) {
  const FixedScheme& scheme = fixedSchemeNamed(request.encoding.scheme);
  const int rows = limits::positions.integer(request.positions);
  const int step = limits::positions.named("step")
                       .upTo(std::floor(scheme.lastTablePosition / std::max(rows - 1, 1)))
                       .integer(request.step);
  const int span = (rows - 1) * step;
  const int start =
      limits::position.named("start").upTo(scheme.lastTablePosition - span).integer(request.start);
  const Encoding encoding = checkedEncoding(request.encoding, start + span);
  const int firstColumn = checkedColumn("firstColumn", request.firstColumn, encoding);
  const double remaining = encoding.dimensions - firstColumn;
  const int columns = Range{"columns", 1, remaining}.integer(request.columns.value_or(remaining));

  Table table(rows, columns);
  if (scheme.fill != nullptr) {
    scheme.fill(encoding, {start, step, firstColumn}, table);
    return table;
  }
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      table(row, column) =
          static_cast<float>(scheme.cell(encoding, start + (row * step), firstColumn + column));
    }
  }
  return table;
}

std::vector<double> positionVector(const EncodingRequest& request, Unchecked position) {
  const FixedScheme& scheme = fixedSchemeNamed(request.scheme);
  const int at = limits::position.integer(position);
  const Encoding encoding = checkedEncoding(request, at);
  if (scheme.needsLength || encoding.formula.readsLength())
    limits::length.from(at + 1.0).require(request.length.value_or(missing));
  std::vector<double> vector(encoding.dimensions);
  for (int column = 0; column < encoding.dimensions; ++column) {
    vector[column] = scheme.cell(encoding, at, column);
  }
  return vector;
}

CellArithmetic explainSinusoid(const EncodingRequest& request, Unchecked position, Unchecked column,
                               const Slips& slips) {
  constexpr std::array<Named<int>, 3> timesColumn{{{"pair", 0}, {"column", 2}, {"unpaired", 1}}};
  const int at = limits::position.integer(position);
  const Encoding encoding = checkedSinusoids(request, at);
  const int picked = checkedColumn("column", column, encoding);
  Wave wave = encoding.sinusoids().wave(picked);
  if (wave.kind == WaveKind::padding) return {.wave = "padding", .pair = wave.pair};
  if (const int factor = choose("exponent", slips.exponent, timesColumn).value; factor != 0) {
    wave.numerator = factor * picked;
    wave.frequency = std::pow(encoding.base, -1.0 * wave.numerator / wave.denominator);
  }
  const Turn turn = Turn::at(at, wave.frequency * (slips.degrees ? std::numbers::pi / 180 : 1));
  const bool isSine = wave.kind == WaveKind::sine;
  return {.wave = isSine ? "sin" : "cos",
          .pair = wave.pair,
          .numerator = wave.numerator,
          .denominator = wave.denominator,
          .divisor = 1 / wave.frequency,
          .angle = at * wave.frequency,
          .wavelength = 2 * std::numbers::pi / wave.frequency,
          .value = isSine ? turn.sine : turn.cosine};
}

Table sampledWave(const EncodingRequest& request, Unchecked pair, Unchecked until,
                  Unchecked samples) {
  const Encoding encoding = checkedSinusoids(request, 0);
  const int picked = Range{"pair", 0, std::ceil(encoding.dimensions / 2.0) - 1}.integer(pair);
  const double frequency = Sinusoids{encoding.dimensions, encoding.base}.wave(2 * picked).frequency;
  const double last = limits::position.named("until").number(until);
  Table points(limits::positions.named("samples").from(2).integer(samples), 3);
  for (Index row = 0; row < points.rows(); ++row) {
    const double position =
        last * static_cast<double>(row) / static_cast<double>(points.rows() - 1);
    const Turn turn = Turn::at(position, frequency);
    points.row(row) = Eigen::RowVector3d(position, turn.sine, turn.cosine).cast<float>();
  }
  return points;
}

}  // namespace posenc
