#pragma once

#include <string>
#include <vector>

#include "support/matrix.hpp"

namespace posenc {

/// Euclidean, summed in double.
double rowDistance(const Table& first, Index firstRow, const Table& second, Index secondRow);

std::vector<double> rowLengths(const Table& table);

/// Refuses a table that does not have the other's shape, or whose values are not moderate.
void requireSameShape(const std::string& argument, const Table& table, const Table& other);

}  // namespace posenc
