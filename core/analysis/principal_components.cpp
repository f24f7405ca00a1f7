#include "analysis/principal_components.hpp"

#include <Eigen/Jacobi>
#include <algorithm>
#include <numeric>

#include "analysis/geometry.hpp"
#include "support/product.hpp"
#include "support/random.hpp"
#include "support/rows.hpp"

namespace posenc {
namespace {

using Doubles = Matrix<double>;

/// The leading axes are sought within a subspace of this size, which a narrow table fills.
constexpr Index subspace = 32;
constexpr int refinements = 30;
constexpr int jacobiSweeps = 12;

Doubles times(Doubles left, Doubles right) {
  Doubles out(left.rows(), right.cols());
  multiply(viewOf(left), viewOf(right), viewOf(out), Into::replace);
  return out;
}

/// Gram–Schmidt on the rows. A row with nothing of its own left becomes zero.
void orthonormalize(Doubles& rows) {
  const Index width = rows.cols();
  for (Index row = 0; row < rows.rows(); ++row) {
    const double before = dot(rowOf(rows, row), rowOf(rows, row), width);
    for (Index earlier = 0; earlier < row; ++earlier) {
      rows.row(row) -= dot(rowOf(rows, row), rowOf(rows, earlier), width) * rows.row(earlier);
    }
    const double after = dot(rowOf(rows, row), rowOf(rows, row), width);
    rows.row(row) *= after > 1e-18 * before ? 1 / std::sqrt(after) : 0;
  }
}

/// Turns the rows of `axes` until `covariance`, which is expressed in them, is diagonal.
/// Eigen's own eigensolver would do, at several times the download.
void diagonalize(Doubles& covariance, Doubles& axes) {
  for (int sweep = 0; sweep < jacobiSweeps; ++sweep) {
    for (Index first = 0; first < covariance.rows(); ++first) {
      for (Index second = 0; second < first; ++second) {
        Eigen::JacobiRotation<double> rotation;
        if (!rotation.makeJacobi(covariance, first, second)) continue;
        covariance.applyOnTheLeft(first, second, rotation.adjoint());
        covariance.applyOnTheRight(first, second, rotation);
        axes.applyOnTheLeft(first, second, rotation.adjoint());
      }
    }
  }
}

}  // namespace

Components principalComponents(const Table& table, Unchecked count, bool ofDirections) {
  requireTable("table", table);
  const Index size = std::min(subspace, table.cols());
  const int wanted = Range{"count", 1, 8}.upTo(static_cast<double>(size)).integer(count);
  Doubles centred = (ofDirections ? unitRows(table) : table).cast<double>();
  const Doubles mean = centred.colwise().mean();
  centred.rowwise() -= mean.row(0);
  const Doubles covariance = times(centred.transpose(), centred);

  Doubles axes(size, table.cols());
  Random random(0, "components");
  for (Index i = 0; i < axes.size(); ++i) axes(i) = random.within(1);
  for (int round = 0; round < refinements; ++round) {
    axes = times(axes, covariance);
    orthonormalize(axes);
  }
  Doubles reduced = times(times(axes, covariance), axes.transpose());
  diagonalize(reduced, axes);

  std::vector<Index> order(size);
  std::iota(order.begin(), order.end(), 0);
  const Doubles along = times(centred, axes.transpose());
  const double variance = covariance.trace();
  Components result{Table(table.rows(), wanted), {}};
  for (int rank = 0; rank < wanted; ++rank) {
    const auto largest =
        std::ranges::max_element(order, {}, [&](Index at) { return reduced(at, at); });
    const Index axis = *largest;
    order.erase(largest);
    result.coordinates.col(rank) = (along.col(axis) * (along(0, axis) < 0 ? -1 : 1)).cast<float>();
    result.explained.push_back(variance > 0 ? reduced(axis, axis) / variance : 0);
  }
  return result;
}

}  // namespace posenc
