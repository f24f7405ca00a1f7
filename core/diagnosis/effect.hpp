#pragma once

#include "diagnosis/shape.hpp"
#include "diagnosis/submission.hpp"

namespace posenc {

/// What a function did to one sequence, as a table: what it added, or the sine and cosine of the
/// angle by which it turned each pair. For a right function, either is the paper's table.
struct Effect {
  Premise premise;
  Table table;
};

/// It runs along the axis that the student calls time, even if the function counted another.
Effect effectOf(const Submission& given, const Premise& premise, Arrangement pairing);

/// For a function that no formula explains: the one whose pairs come nearest to the unit circle.
Effect likeliestEffect(const Submission& given);

}  // namespace posenc
