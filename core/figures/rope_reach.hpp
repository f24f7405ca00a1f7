#pragma once

#include "encoding/rope_scaling.hpp"

namespace posenc {

/// (pairs, 3) for the lab's default RoPE: the turns that each hand makes over `trained` tokens,
/// those that it makes over `length` tokens once scaled, and the degrees that it then moves for one
/// token.
Table ropeReach(Unchecked headWidth, Unchecked trained, Unchecked length,
                const RopeScaling& scaling);

}  // namespace posenc
