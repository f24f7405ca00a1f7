#pragma once

#include <string>
#include <vector>

#include "support/matrix.hpp"
#include "support/range.hpp"

// The numbers behind the workbench's exercises that the checker (diagnosis/) does not give.

namespace posenc {

/// Standard normal numbers, to call a student's function with.
Table normalTable(Unchecked rows, Unchecked columns, Unchecked seed);

/// What a function that claims to be RoPE does to one query and one key. The changes are the
/// largest found, in the scores' own units or, for lengths, as a share.
struct RopeMeasures {
  /// (query's position, key's position)
  Table scores;
  double lengthChange = 0;
  /// Between two scores of one diagonal, and between any two scores.
  double diagonalChange = 0;
  double scoreChange = 0;
  /// Between a score and the same one with both positions shifted.
  double shiftChange = 0;
};

/// Each table is (2 · time, width): the query at each position, and then the key. `turned` is what
/// the function made of `given`, and `shifted` what it made of it at later positions.
RopeMeasures measureRope(const Table& given, const Table& turned, const Table& shifted);

/// `mask` is (batch, past + fresh), with 1 for a real token. The result is (batch, fresh): for each
/// new token, the number of real tokens before it. `slips` are names from `slipsBehindIds`, joined
/// by spaces, and give the ids that those mistakes would.
Table positionIds(const Table& mask, Unchecked fresh, const std::string& slips);

/// Every set of slips that gives these ids, the plainest first. The empty set means that they are
/// right. Padding may have any id, since attention never reads it.
std::vector<std::string> slipsBehindIds(const Table& mask, const Table& ids);

}  // namespace posenc
