#pragma once

#include <Eigen/Core>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "support/errors.hpp"

namespace posenc {

using Index = Eigen::Index;

template <class T>
using Matrix = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

/// What the engine exchanges with its callers.
using Table = Matrix<float>;

/// A rectangle of someone else's numbers. Inputs are `const View&`; outputs are passed by value.
template <class T>
using View = Eigen::Map<Matrix<T>, Eigen::Unaligned, Eigen::OuterStride<>>;

template <class T>
View<T> viewOf(Matrix<T>& matrix) {
  return {matrix.data(), matrix.rows(), matrix.cols(), Eigen::OuterStride<>(matrix.cols())};
}

template <class T>
View<T> partOf(View<T> whole, Index row, Index column, Index rows, Index columns) {
  return {&whole.coeffRef(row, column), rows, columns, Eigen::OuterStride<>(whole.outerStride())};
}

/// A row as a plain array, for the loops that the compiler vectorizes.
template <class Numbers>
auto* rowOf(Numbers& numbers, Index row) {
  return numbers.data() + (row * numbers.outerStride());
}

/// Working memory that only grows, so that a training step allocates nothing.
template <class T>
class Buffer {
 public:
  View<T> shaped(Index rows, Index columns) {
    const auto size = static_cast<std::size_t>(rows * columns);
    if (numbers_.size() < size) numbers_ = std::vector<T>(size);
    rows_ = rows;
    columns_ = columns;
    return view();
  }

  View<T> view() { return {numbers_.data(), rows_, columns_, Eigen::OuterStride<>(columns_)}; }

 private:
  std::vector<T> numbers_;
  Index rows_ = 0;
  Index columns_ = 0;
};

/// Refuses NaN, infinities, and numbers whose squares would overflow a float when summed. If it
/// `mayHaveGaps`, NaN stands for a number that is not known.
template <class Numbers>
void requireModerate(std::string_view argument, const Numbers& numbers, bool mayHaveGaps = false) {
  constexpr double bound = 1e15;
  const auto* values = numbers.data();
  for (std::size_t i = 0; i < static_cast<std::size_t>(numbers.size()); ++i) {
    if (std::abs(static_cast<double>(values[i])) <= bound) continue;
    if (mayHaveGaps && std::isnan(static_cast<double>(values[i]))) continue;
    throw EngineError(
        {.code = "bad_values", .argument = std::string(argument), .min = -bound, .max = bound});
  }
}

}  // namespace posenc
