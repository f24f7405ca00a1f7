#include "encoding/grid.hpp"

#include <algorithm>
#include <cmath>

#include "support/limits.hpp"

namespace posenc {

int sideOf(std::string_view argument, int cells) {
  const auto side = static_cast<int>(std::sqrt(cells));
  if (side * side == cells) return side;
  Range{argument, 1.0 * side * side, (side + 1.0) * (side + 1)}.refuse("not_a_square");
}

Table gridTable(const TableRequest& request, Unchecked side) {
  const int cells = limits::positions.integer(request.positions);
  const int across = limits::positions.named("side").integer(side);
  const Table axis =
      positionTable({request.encoding, 1.0 * std::max(across, 1 + ((cells - 1) / across))});
  Table table(cells, 2 * axis.cols());
  for (int cell = 0; cell < cells; ++cell) {
    float* next = std::copy_n(rowOf(axis, cell / across), axis.cols(), rowOf(table, cell));
    std::copy_n(rowOf(axis, cell % across), axis.cols(), next);
  }
  return table;
}

}  // namespace posenc
