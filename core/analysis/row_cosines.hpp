#pragma once

#include "support/matrix.hpp"

namespace posenc {

/// The cosine of every row of a table with every other, in pieces. The numbers are those of
/// `compareRows`, from half the work: the result is symmetric.
class RowCosines {
 public:
  explicit RowCosines(const Table& table);

  /// Does a moment's work, and returns the share done: 1 only when there is a result.
  double step();
  [[nodiscard]] Table result() const { return cosines_; }

 private:
  Table units_;
  Table cosines_;
  Index rowsDone_ = 0;
};

/// The same for the paper's table of sinusoids, where sin a sin b + cos a cos b = cos(a − b) makes
/// the product of two rows depend only on their distance.
Table sinusoidCosines(const Table& sinusoids);

}  // namespace posenc
