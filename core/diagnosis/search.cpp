#include "diagnosis/search.hpp"

#include <algorithm>
#include <utility>

namespace posenc {
namespace {

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
constexpr int greatestOffset = 30;  // the whole search would allow one input a second
#else
constexpr int greatestOffset = 10000;
#endif
/// A fast wave comes back near its start again and again, so many offsets pass the first test.
constexpr int mostOffsetsTried = 40;

}  // namespace

Search::Search(Evidence evidence) : evidence_(std::move(evidence)), shapes_(evidence_.shapes()) {}

int Search::piecesLeft() const {
  const int strips = static_cast<int>(candidates_.size()) * evidence_.strips();
  return static_cast<int>(shapes_.size() - shape_ + rules_.size()) + strips - stripsChecked_;
}

void Search::step() {
  if (!candidates_.empty())
    checkStrip();
  else if (!rules_.empty())
    tryRule();
  else
    nextOffset();
}

void Search::nextOffset() {
  Shape& shape = shapes_[shape_];
  // What is left of a table of integers would agree with some offset by chance.
  const int last = evidence_.premise().origin == Origin::integers ? 0 : greatestOffset;
  while (!isSettled_ && offsetsSeen_ <= last + 1 && offsetsTried_ < mostOffsetsTried) {
    shape.offset = offsetsSeen_;
    shape.offset = evidence_.nextOffset(shape, last);
    offsetsSeen_ = shape.offset + 1;
    if (shape.offset > last && !shape.zeroFirstRow) break;
    // After the others comes −1: a padding row put before position 0.
    if (shape.offset > last) shape.offset = -1;
    const bool roundsNothing =
        shape.positionBits != 0 &&
        shape.offset + evidence_.premise().length - 1 <= 1 << shape.positionBits;
    if (roundsNothing || !evidence_.startFits(shape)) continue;
    ++offsetsTried_;
    rules_ = rulesFor(evidence_, shape);
    return;
  }
  nextShape();
}

void Search::nextShape() {
  ++shape_;
  offsetsSeen_ = 0;
  offsetsTried_ = 0;
  isSettled_ = false;
}

void Search::tryRule() {
  candidates_ = hypothesesOf(evidence_, shapes_[shape_], rules_.front());
  if (candidates_.empty()) closeRule();
}

void Search::checkStrip() {
  const int strips = evidence_.strips();
  const Formula& formula = candidates_[stripsChecked_ / strips].formula;
  if (const auto misfit = evidence_.misfitIn(formula, stripsChecked_ % strips)) {
    // The rule is tried again, and this cell now turns down the formula and its near neighbours.
    evidence_.addCounterexample(*misfit);
    candidates_.clear();
    stripsChecked_ = 0;
  } else if (++stripsChecked_ % strips == 0) {
    evidence_.addProof(formula);
    if (stripsChecked_ == strips * std::ssize(candidates_)) closeRule();
  }
}

void Search::closeRule() {
  for (Hypothesis& hypothesis : candidates_) {
    isSettled_ = isSettled_ || hypothesis.offset == 0 || hypothesis.digits == 0;
    found_.push_back(std::move(hypothesis));
  }
  candidates_.clear();
  stripsChecked_ = 0;
  rules_.erase(rules_.begin());
  // Nearly every formula fits a degenerate table, and none could rank above its slip alone.
  const Premise& premise = evidence_.premise();
  const auto isPlainest = [](const Hypothesis& found) { return found.kinds.size() == 1; };
  if (premise.isDegenerate() && premise.slip != nullptr && std::ranges::any_of(found_, isPlainest))
    shape_ = shapes_.size();
}

}  // namespace posenc
