#include "support/self_check.hpp"

#include "support/product.hpp"

namespace posenc {

bool passesSelfCheck() {
  // These sizes reach every shape of tile. Each sum is exact in a float.
  constexpr int rows = 5;
  constexpr int depth = 8;
  constexpr int columns = 13;
  Buffer<float> numbers;
  const View<float> all = numbers.shaped(rows + depth + rows, columns);
  View<float> left = partOf(all, 0, 0, rows, depth);
  View<float> right = partOf(all, left.rows(), 0, depth, columns);
  const View<float> out = partOf(all, rows + depth, 0, rows, columns);
  for (int k = 1; k <= depth; ++k) {
    for (int i = 0; i < rows; ++i) left(i, k - 1) = static_cast<float>(i + k);
    for (int j = 0; j < columns; ++j) right(k - 1, j) = static_cast<float>(k * (j - 6));
  }
  multiply(left, right, out, Into::replace);
  // From 1 to 8, k sums to 36 and k² to 204.
  for (int i = 0; i < rows; ++i) {
    for (int j = 0; j < columns; ++j) {
      if (out(i, j) != static_cast<float>(((36 * i) + 204) * (j - 6))) return false;
    }
  }
  return true;
}

}  // namespace posenc
