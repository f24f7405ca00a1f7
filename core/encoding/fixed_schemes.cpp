#include "encoding/fixed_schemes.hpp"

#include <array>

namespace posenc {
namespace {

double sinusoidalCell(const Encoding& encoding, int position, int column) {
  return encoding.sinusoids().cell(position, column);
}

void sinusoidalFill(const Encoding& encoding, const Window& window, Table& table) {
  encoding.sinusoids().fill(window, table);
}

// Index and fraction use one column: LayerNorm would erase a number added to all of them.
double indexCell(const Encoding& /*encoding*/, int position, int column) {
  return column == 0 ? position : 0;
}

double fractionCell(const Encoding& encoding, int position, int column) {
  return column == 0 && encoding.length > 1 ? position / (encoding.length - 1) : 0;
}

double binaryCell(const Encoding& /*encoding*/, int position, int column) {
  return column < 31 ? (position >> column) & 1 : 0;
}

double formulaCell(const Encoding& encoding, int position, int column) {
  return encoding.formula.at({position, column, encoding.dimensions, encoding.length});
}

constexpr std::array schemes{
    FixedScheme{.name = "index", .cell = indexCell, .lastTablePosition = 1 << 24},
    FixedScheme{.name = "fraction", .cell = fractionCell, .needsLength = true},
    FixedScheme{.name = "binary", .cell = binaryCell},
    FixedScheme{
        .name = "sinusoidal", .cell = sinusoidalCell, .fill = sinusoidalFill, .hasBase = true},
    FixedScheme{.name = "formula", .cell = formulaCell},
};

}  // namespace

std::span<const FixedScheme> fixedSchemes() { return std::span(schemes).first(schemes.size() - 1); }

const FixedScheme& fixedSchemeNamed(std::string_view name) {
  return choose("scheme", name, schemes);
}

}  // namespace posenc
