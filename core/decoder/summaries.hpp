#pragma once

#include <vector>

#include "support/matrix.hpp"
#include "support/range.hpp"

// What a reader is shown of a decoder's results.

namespace posenc {

/// (blocks, 2): the mean of each `size` losses, and its exponential, the perplexity.
Table blockLosses(const std::vector<double>& losses, Unchecked size);

/// (count, 2): the likeliest symbols of one row of logits, each with its probability.
Table likeliestSymbols(const Table& logits, Unchecked count);

/// (maps, 2), for attention maps one under another: the mean weight on the previous token, and on
/// the first. The first two queries are left out, since for them the two cannot be told apart.
Table headHabits(const Table& maps);

}  // namespace posenc
