#pragma once

#include <vector>

#include "support/matrix.hpp"
#include "support/range.hpp"

namespace posenc {

struct Components {
  /// (rows, count): each centred row along each principal axis.
  Table coordinates;
  /// The share of the variance that each axis holds, largest first.
  std::vector<double> explained;
};

/// PCA in pieces, for a caller that shows progress or may give up.
class ComponentFinder {
 public:
  ComponentFinder(Table table, Unchecked count);

  /// Does a moment's work, and returns the share done: 1 only when there is a result.
  double step();
  [[nodiscard]] Components result() const { return result_; }

 private:
  void centre();
  void growBasis(Index block);

  /// (rows, columns). `centre` takes away its mean, and divides it by `scale_`.
  Table table_;
  int wanted_;
  Index blockSize_;
  double scale_ = 0;
  /// (size, columns): orthonormal rows, among whose combinations the axes are sought.
  Matrix<double> basis_;
  /// (size, rows): the table's rows along each of those.
  Matrix<double> along_;
  int piecesDone_ = 0;
  Components result_;
};

/// PCA. With `ofDirections`, rows are first scaled to length 1.
/// An axis points to the side where the first row lies, so that a map does not flip as it changes.
Components principalComponents(const Table& table, Unchecked count, bool ofDirections);

}  // namespace posenc
