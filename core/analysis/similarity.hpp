#pragma once

#include <string>
#include <vector>

#include "encoding/tables.hpp"

namespace posenc {

/// Every row of one table against every row of another, by "dot", "cosine" or "distance".
/// The cosine with a zero vector is 0.
Table compareRows(const Table& first, const Table& second, const std::string& measure);

struct Decay {
  /// PE(0) · PE(k) for k = 0, 1, …
  std::vector<double> products;
  /// The offsets whose product is greater than the one before.
  std::vector<double> rises;
  /// −1 if there is none.
  int firstRise = -1;
};

Decay decayOf(const EncodingRequest& encoding, Unchecked offsets);

}  // namespace posenc
