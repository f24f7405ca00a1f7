#pragma once

#include "support/matrix.hpp"
#include "support/range.hpp"

namespace posenc {

/// Points in 3-D, with the third axis up, as a camera sees them: (right, up).
/// The camera circles that axis by `turn` and looks down by `tilt`, both in degrees.
Table viewFrom(const Table& points, Unchecked turn, Unchecked tilt);

}  // namespace posenc
