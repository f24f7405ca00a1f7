#include "lab/probe.hpp"

#include <algorithm>
#include <cmath>

namespace posenc {
namespace {

/// Ten symbols' embeddings span only ten directions, and without this the fit would have no one
/// answer.
constexpr double ridge = 1e-3;

}  // namespace

PositionProbe::PositionProbe(Index width) : terms_(width + 1), equations_(terms_ * (terms_ + 1)) {}

void PositionProbe::observe(const View<float>& states, Index time) {
  std::vector<double> sample(terms_ + 1, 1.0);
  for (Index row = 0; row < states.rows(); ++row) {
    std::copy_n(rowOf(states, row), terms_ - 1, sample.data());
    sample[terms_] = static_cast<double>(row % time);
    double* sum = equations_.data();
    for (Index term = 0; term < terms_; ++term) {
      for (const double value : sample) *sum++ += sample[term] * value;
    }
  }
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
void PositionProbe::fit() {
  const Index columns = terms_ + 1;
  for (Index term = 0; term < terms_; ++term) {
    double* pivot = &equations_[term * columns];
    pivot[term] += ridge;
    const double diagonal = pivot[term];
    for (Index column = 0; column < columns; ++column) pivot[column] /= diagonal;
    for (Index other = 0; other < terms_; ++other) {
      double* row = &equations_[other * columns];
      const double factor = other == term ? 0 : row[term];
      for (Index column = 0; column < columns; ++column) row[column] -= factor * pivot[column];
    }
  }
}

double PositionProbe::totalError(const View<float>& states, Index time) const {
  double total = 0;
  for (Index row = 0; row < states.rows(); ++row) {
    double guess = equations_.back();
    for (Index term = 0; term + 1 < terms_; ++term) {
      guess += equations_[(term * (terms_ + 1)) + terms_] * rowOf(states, row)[term];
    }
    total += std::abs(guess - static_cast<double>(row % time));
  }
  return total;
}

}  // namespace posenc
