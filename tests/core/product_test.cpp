#include "support/product.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>

#include "support/random.hpp"

namespace posenc::testing {

TEST_CASE("the product kernel agrees with Eigen for every ragged edge") {
  const int rows = GENERATE(1, 4, 7);
  const int columns = GENERATE(range(1, 24));
  Random random(rows, "product");
  // Small whole numbers, so that the order of the sums cannot matter.
  const auto drawn = [&](int down, int across) {
    Table table(down, across);
    for (float& value : table.reshaped()) value = static_cast<float>(random.below(9) - 4);
    return table;
  };
  Table left = drawn(rows, 5);
  Table flipped = left.transpose();
  Table right = drawn(5, columns);
  const Table row = drawn(1, columns);
  const Table expected = left.lazyProduct(right);
  Table frame = drawn(rows + 2, columns + 2);
  Table wanted = frame;
  const View<float> out = partOf(viewOf(frame), 1, 1, rows, columns);

  multiply(viewOf(left), viewOf(right), out, Into::replace);
  multiplyTransposed(viewOf(flipped), viewOf(right), out, Into::add);
  wanted.block(1, 1, rows, columns) = 2 * expected;
  CHECK(frame == wanted);
  multiplyPlusRow(viewOf(left), viewOf(right), row.data(), out);
  wanted.block(1, 1, rows, columns) = expected.rowwise() + row.row(0);
  CHECK(frame == wanted);
}

}  // namespace posenc::testing
