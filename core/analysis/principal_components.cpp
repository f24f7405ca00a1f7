#include "analysis/principal_components.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <utility>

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

/// A wider table's covariance costs too much to form, and block Lanczos does without it.
constexpr Index widestDirect = 256;
constexpr int lanczosBlocks = 32;
/// So few rows stay in the processor's cache between their two products.
constexpr Index rowsAtOnce = 8;

int componentCount(const Table& table, Unchecked count) {
  requireTable("table", table);
  return Range{"count", 1, 8}.upTo(static_cast<double>(table.cols())).integer(count);
}

Doubles times(Doubles left, Doubles right) {
  Doubles out(left.rows(), right.cols());
  multiply(viewOf(left), viewOf(right), viewOf(out), Into::replace);
  return out;
}

/// Gram–Schmidt on the rows from `first` up to `end`. One with nothing of its own left becomes
/// zero.
void orthonormalize(Doubles& rows, Index first, Index end) {
  const Index width = rows.cols();
  for (Index row = first; row < end; ++row) {
    const double before = dot(rowOf(rows, row), rowOf(rows, row), width);
    for (Index earlier = 0; earlier < row; ++earlier) {
      rows.row(row) -= dot(rowOf(rows, row), rowOf(rows, earlier), width) * rows.row(earlier);
    }
    const double after = dot(rowOf(rows, row), rowOf(rows, row), width);
    rows.row(row) *= after > 1e-18 * before ? 1 / std::sqrt(after) : 0;
  }
}

/// The `wanted` axes of most variance within a subspace (the Rayleigh–Ritz method). `along` is
/// (size, rows): the centred rows in an orthonormal basis of it. `variance` is the whole table's.
Components leading(const Doubles& along, double variance, int wanted) {
  const Eigen::MatrixXd covariance = times(along, along.transpose());
  const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(covariance);
  Components result{Table(along.cols(), wanted), {}};
  for (int rank = 0; rank < wanted; ++rank) {
    // Eigen sorts from the least eigenvalue up. Rounding can leave one of 0 slightly negative.
    const Index axis = covariance.rows() - 1 - rank;
    const double held = std::max(0.0, solver.eigenvalues()(axis));
    const Doubles lengths = times(solver.eigenvectors().col(axis).transpose(), along);
    result.coordinates.col(rank) = (lengths.transpose() * (lengths(0) < 0 ? -1 : 1)).cast<float>();
    result.explained.push_back(variance > 0 ? held / variance : 0);
  }
  return result;
}

/// Subspace iteration: multiplied by the covariance again and again, random axes turn towards its
/// leading eigenvectors.
Components bySubspaceIteration(const Table& table, int wanted) {
  const Index size = std::min(subspace, table.cols());
  Doubles centred = table.cast<double>();
  const Doubles mean = centred.colwise().mean();
  centred.rowwise() -= mean.row(0);
  const Doubles covariance = times(centred.transpose(), centred);

  Doubles axes(size, table.cols());
  Random random(0, "components");
  for (Index i = 0; i < axes.size(); ++i) axes(i) = random.within(1);
  for (int round = 0; round < refinements; ++round) {
    axes = times(axes, covariance);
    orthonormalize(axes, 0, size);
  }
  return leading(times(axes, centred.transpose()), covariance.trace(), wanted);
}

}  // namespace

// A block as large as the count finds components of equal variance, such as a sine and its cosine.
ComponentFinder::ComponentFinder(Table table, Unchecked count)
    : table_(std::move(table)),
      wanted_(componentCount(table_, count)),
      blockSize_(wanted_ <= 4 ? 4 : 8) {}

// Block Lanczos multiplies by the covariance too, but keeps every product: V, CV, C²V, … Together
// they hold the leading axes far sooner than the last one does. With X the centred table, CV is
// Xᵀ(XV), so C itself is never needed.
double ComponentFinder::step() {
  constexpr int pieces = 1 + lanczosBlocks + 1;
  if (piecesDone_ == pieces) return 1;
  if (table_.cols() <= widestDirect) {
    result_ = bySubspaceIteration(table_, wanted_);
    piecesDone_ = pieces;
    return 1;
  }
  const int piece = piecesDone_++;
  if (piece == 0)
    centre();
  else if (piece <= lanczosBlocks)
    growBasis(piece - 1);
  else
    result_ = leading(along_ * scale_, scale_ * scale_, wanted_);
  return static_cast<double>(piecesDone_) / pieces;
}

void ComponentFinder::centre() {
  const Index width = table_.cols();
  std::vector<double> means(width);
  const auto forEachCell = [&](const auto& visit) {
    for (Index row = 0; row < table_.rows(); ++row) {
      float* cells = rowOf(table_, row);
      for (Index column = 0; column < width; ++column) visit(cells[column], means[column]);
    }
  };
  forEachCell([](float cell, double& sum) { sum += cell; });
  for (double& mean : means) mean /= static_cast<double>(table_.rows());
  double variance = 0;
  forEachCell([&](float cell, double mean) { variance += (cell - mean) * (cell - mean); });
  // With a total variance of 1, the products can be made in float, at twice the speed.
  scale_ = std::sqrt(variance);
  const double factor = scale_ > 0 ? 1 / scale_ : 0;
  forEachCell([&](float& cell, double mean) { cell = static_cast<float>((cell - mean) * factor); });

  const Index size = lanczosBlocks * blockSize_;
  basis_.resize(size, width);
  along_.resize(size, table_.rows());
  Random random(0, "components");
  for (Index i = 0; i < blockSize_ * width; ++i) basis_(i) = random.within(1);
}

void ComponentFinder::growBasis(Index block) {
  const Index first = block * blockSize_;
  const Index next = first + blockSize_;
  // Once is not enough for a row that the earlier ones nearly span.
  for (int pass = 0; pass < 2; ++pass) orthonormalize(basis_, first, next);

  Table axes = basis_.middleRows(first, blockSize_).transpose().cast<float>();
  Table along(table_.rows(), blockSize_);
  Table product = Table::Zero(blockSize_, table_.cols());
  for (Index row = 0; row < table_.rows(); row += rowsAtOnce) {
    const Index count = std::min(rowsAtOnce, table_.rows() - row);
    const View<float> rows = partOf(viewOf(table_), row, 0, count, table_.cols());
    const View<float> lengths = partOf(viewOf(along), row, 0, count, blockSize_);
    multiply(rows, viewOf(axes), lengths, Into::replace);
    multiplyTransposed(lengths, rows, viewOf(product), Into::add);
  }
  along_.middleRows(first, blockSize_) = along.transpose().cast<double>();
  if (next < basis_.rows()) basis_.middleRows(next, blockSize_) = product.cast<double>();
}

Components principalComponents(const Table& table, Unchecked count, bool ofDirections) {
  requireTable("table", table);
  ComponentFinder finder(ofDirections ? unitRows(table) : table, count);
  while (finder.step() < 1) {
  }
  return finder.result();
}

}  // namespace posenc
