#pragma once

#include <string>
#include <vector>

#include "support/matrix.hpp"

namespace posenc {

/// Euclidean, summed in double.
double rowDistance(const Table& first, Index firstRow, const Table& second, Index secondRow);

std::vector<double> rowLengths(const Table& table);

/// Each row scaled to length 1. A zero row stays zero.
Table unitRows(const Table& table);

/// Refuses a table that is empty, past the limits, or whose values are not moderate.
void requireTable(const std::string& argument, const Table& table);

/// Refuses a table that does not have the other's shape, or whose values are not moderate.
void requireSameShape(const std::string& argument, const Table& table, const Table& other);

}  // namespace posenc
