#include "support/range.hpp"

#include <cmath>
#include <string>

#include "support/errors.hpp"

namespace posenc {

double Range::number(Unchecked value) const {
  if (value >= min && value <= max && (!whole || value == std::floor(value))) return value;
  refuse("out_of_range");
}

void Range::refuse(ProblemCode code) const {
  throw EngineError(
      {.code = code, .argument = std::string(argument), .min = min, .max = max, .whole = whole});
}

}  // namespace posenc
