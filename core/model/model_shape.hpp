#pragma once

#include <string>
#include <vector>

#include "encoding/fixed_schemes.hpp"
#include "encoding/rotary.hpp"

namespace posenc {

struct BlockShape {
  Index width;
  Index heads;
  Index feedForward;
  bool causal = false;
};

struct ModelShape {
  std::string scheme;
  int symbols;
  BlockShape block;
  int layers;
  /// The length of the training sequences, and of the longest that will ever be given.
  int length;
  int longest;
  Rotary rotary{};
};

/// Every scheme that a model can be built with, in the order in which the lesson meets them.
inline std::vector<std::string> modelSchemes() {
  std::vector<std::string> names = namesOf(fixedSchemes());
  names.insert(names.begin(), "none");
  names.insert(names.end(), {"learned", "random", "rope", "alibi", "t5", "lstm"});
  return names;
}

}  // namespace posenc
