#pragma once

#include <vector>

#include "support/matrix.hpp"

namespace posenc {

/// A linear guess of a token's position from its state, fitted by least squares.
/// States are (batch · time, width), so row r is at position r mod time.
class PositionProbe {
 public:
  explicit PositionProbe(Index width);

  void observe(const View<float>& states, Index time);
  /// Called once, after the last `observe`.
  void fit();
  /// The sum over these states of how many positions the guess is off by.
  [[nodiscard]] double totalError(const View<float>& states, Index time) const;

 private:
  /// The state's numbers and a constant 1.
  Index terms_;
  /// The normal equations [XᵀX | Xᵀy], (terms, terms + 1). `fit` leaves the weights in the last
  /// column.
  std::vector<double> equations_;
};

}  // namespace posenc
