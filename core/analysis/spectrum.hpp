#pragma once

#include <vector>

#include "support/matrix.hpp"
#include "support/range.hpp"

namespace posenc {

/// The share of a table's variance along its rows that lies at 1, 2, … `cycles` cycles a table.
std::vector<double> spectrumOf(const Table& table, Unchecked cycles);

}  // namespace posenc
