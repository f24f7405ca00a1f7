// Prints the GFLOP/s of the engine's product kernel and of Eigen, on the default experiment's
// shapes.

#include "support/product.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>

namespace {

template <class Work>
double fastestRate(double operations, const Work& work) {
  const int calls = 1 + static_cast<int>(2e7 / operations);
  double best = 0;
  for (int round = 0; round < 100; ++round) {
    const auto began = std::chrono::steady_clock::now();
    for (int call = 0; call < calls; ++call) work();
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - began;
    best = std::max(best, operations * calls / taken.count() / 1e9);
  }
  return best;
}

void compare(int rows, int depth, int columns) {
  using namespace posenc;
  Table left = Table::Ones(rows, depth);
  Table right = Table::Ones(depth, columns);
  Table out(rows, columns);
  const double operations = 2.0 * rows * depth * columns;
  const double ours = fastestRate(
      operations, [&] { multiply(viewOf(left), viewOf(right), viewOf(out), Into::replace); });
  const double eigen = fastestRate(operations, [&] { out.noalias() = left * right; });
  std::printf("%d×%d×%d %.1f %.1f\n", rows, depth, columns, ours, eigen);
}

}  // namespace

int main() {  // NOLINT(bugprone-exception-escape)
  // V8 optimizes a function between calls, never during one, so the first line is only a warm-up.
  compare(64, 32, 32);
  compare(256, 32, 96);
  compare(16, 8, 16);
}
