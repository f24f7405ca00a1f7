#pragma once

#include <cstdint>
#include <vector>

#include "support/range.hpp"

namespace posenc {

/// ALiBi lowers a head's score by its slope for each position between query and key.
std::vector<double> alibiSlopes(Unchecked heads);

struct BucketRequest {
  bool bidirectional = true;
  Unchecked buckets = 32;
  Unchecked maxDistance = 128;
};

/// T5 gives near offsets a bucket each, and farther ones buckets that widen logarithmically.
/// The offset is the key's position minus the query's.
int t5Bucket(Unchecked offset, const BucketRequest& request);

}  // namespace posenc
