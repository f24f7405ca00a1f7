#include "encoding/sinusoids.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace posenc {
namespace {

constexpr Index blockRows = 32;

/// A column's value is always the `sine` of this: a cosine is a sine a quarter turn ahead.
Turn phaseOf(const Wave& wave, int position) {
  if (wave.kind == WaveKind::padding) return {0, 0};
  const Turn turn = Turn::at(position, wave.frequency);
  return wave.kind == WaveKind::sine ? turn : Turn{turn.cosine, -turn.sine};
}

}  // namespace

Turn Turn::at(double position, double frequency) {
  const double angle = position * frequency;
  const double lost = std::fma(position, frequency, -angle);
  return Turn{std::sin(angle), std::cos(angle)}.then({std::sin(lost), std::cos(lost)});
}

Wave Sinusoids::wave(int column) const {
  const auto make = [this](bool isSine, int pair, int numerator, int denominator) {
    const double frequency = std::pow(base, -static_cast<double>(numerator) / denominator);
    return Wave{isSine ? WaveKind::sine : WaveKind::cosine, pair, numerator, denominator,
                frequency};
  };
  if (layout == Layout::interleaved) {
    return make(column % 2 == 0, column / 2, column / 2 * 2, dimensions);
  }
  if (layout == Layout::split) {
    const int sines = (dimensions + 1) / 2;
    return make(column < sines, column % sines, column % sines * 2, dimensions);
  }
  const int pairs = dimensions / 2;
  if (column == 2 * pairs) return {WaveKind::padding, pairs, 0, 1, 0};
  return make(column < pairs, column % pairs, column % pairs, pairs - 1);
}

double Sinusoids::cell(int position, int column) const {
  return phaseOf(wave(column), position).sine;
}

// sin(a + b) = sin a cos b + cos a sin b, with a the angle of a block's first row and b that of the
// offset within it. Both advance in double, so only the last multiply-add rounds to float.
void Sinusoids::fill(const Window& window, Table& table) const {
  const Index columns = table.cols();
  const Index offsets = std::min(blockRows, table.rows());
  Table offsetSines(offsets, columns);
  Table offsetCosines(offsets, columns);
  std::vector<Turn> anchors(columns);
  std::vector<Turn> blockTurns(columns);
  for (int column = 0; column < columns; ++column) {
    const Wave columnWave = wave(window.firstColumn + column);
    const Turn rowTurn = Turn::at(window.step, columnWave.frequency);
    Turn offset{0, 1};
    for (Index row = 0; row < offsets; ++row, offset = offset.then(rowTurn)) {
      offsetSines(row, column) = static_cast<float>(offset.sine);
      offsetCosines(row, column) = static_cast<float>(offset.cosine);
    }
    anchors[column] = phaseOf(columnWave, window.start);
    blockTurns[column] = offset;
  }

  std::vector<float> anchorSines(columns);
  std::vector<float> anchorCosines(columns);
  for (Index first = 0; first < table.rows(); first += offsets) {
    for (Index column = 0; column < columns; ++column) {
      anchorSines[column] = static_cast<float>(anchors[column].sine);
      anchorCosines[column] = static_cast<float>(anchors[column].cosine);
      anchors[column] = anchors[column].then(blockTurns[column]);
    }
    for (Index row = 0; row < std::min(offsets, table.rows() - first); ++row) {
      const float* sines = rowOf(offsetSines, row);
      const float* cosines = rowOf(offsetCosines, row);
      float* out = rowOf(table, first + row);
#pragma omp simd
      for (Index column = 0; column < columns; ++column) {
        const float value =
            (anchorSines[column] * cosines[column]) + (anchorCosines[column] * sines[column]);
        // Rounding can pass ±1 by one bit. Adding zero turns −0 into 0.
        out[column] = std::min(std::max(value, -1.0F), 1.0F) + 0.0F;
      }
    }
  }
}

}  // namespace posenc
