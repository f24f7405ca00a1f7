#include "support/product.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators_all.hpp>

#include "decoder/packed_matrix.hpp"
#include "support/random.hpp"

namespace posenc::testing {
namespace {

/// Small whole numbers, so that the order of the sums cannot matter.
Table drawn(Random& random, Index rows, Index columns) {
  Table table(rows, columns);
  for (float& value : table.reshaped()) value = static_cast<float>(random.below(9) - 4);
  return table;
}

}  // namespace

TEST_CASE("the product kernel agrees with Eigen for every ragged edge") {
  const int rows = GENERATE(1, 4, 7);
  const int columns = GENERATE(range(1, 24));
  Random random(rows, "product");
  Table left = drawn(random, rows, 5);
  Table flipped = left.transpose();
  Table right = drawn(random, 5, columns);
  const Table row = drawn(random, 1, columns);
  const Table expected = left.lazyProduct(right);
  Table frame = drawn(random, rows + 2, columns + 2);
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

TEST_CASE("a packed matrix agrees with Eigen, with whole panels and cut ones") {
  const int rows = GENERATE(1, 7);
  const Index depth = GENERATE(Index{3}, panelDepth, panelDepth + 5);
  const Index columns = GENERATE(panelWidth, (2 * panelWidth) + 3);
  Random random(rows, "packed");
  Table left = drawn(random, rows, depth);
  const Table right = drawn(random, depth, columns);
  Table out = drawn(random, rows, columns);
  PackedMatrix packed(depth, columns);
  packed.place(right, false, 0, 0);
  packed.apply(viewOf(left), viewOf(out));
  CHECK(out == Table(left.lazyProduct(right)));
}

}  // namespace posenc::testing
