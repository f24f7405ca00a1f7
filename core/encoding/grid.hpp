#pragma once

#include <string_view>

#include "encoding/tables.hpp"

// An image's patches are read row by row, so position p is row p / side and column p % side.

namespace posenc {

/// The side of a square of this many cells. It refuses any other number.
int sideOf(std::string_view argument, int cells);

/// The vectors of the first `request.positions` cells. Each is the formula's vector for the cell's
/// row, followed by that for its column, so the request's width is half of the result's.
Table gridTable(const TableRequest& request, Unchecked side);

}  // namespace posenc
