#pragma once

#include <vector>

#include "diagnosis/hypotheses.hpp"

namespace posenc {

/// Tries every shape, offset and rule under one premise, a small piece at a time.
class Search {
 public:
  explicit Search(Evidence evidence);

  [[nodiscard]] bool isDone() const { return shape_ == shapes_.size(); }
  /// A guess: a formula that is yet to be found will add pieces.
  [[nodiscard]] int piecesLeft() const;
  void step();

  [[nodiscard]] Evidence& evidence() { return evidence_; }
  /// Each of these gives every cell.
  [[nodiscard]] const std::vector<Hypothesis>& found() const { return found_; }

 private:
  void nextOffset();
  void nextShape();
  void tryRule();
  void checkStrip();
  void closeRule();

  Evidence evidence_;
  std::vector<Shape> shapes_;
  std::vector<Hypothesis> found_;

  // Where the search stands, from its outermost loop to its innermost.
  std::size_t shape_ = 0;
  int offsetsSeen_ = 0;
  int offsetsTried_ = 0;
  /// Whether this offset has explained the table so well that later ones need no try.
  bool isSettled_ = false;
  /// Those still to try at this offset, the present one first.
  std::vector<Rule> rules_;
  /// What the present rule gives for the sample, and the strips of the table checked against it.
  std::vector<Hypothesis> candidates_;
  int stripsChecked_ = 0;
};

}  // namespace posenc
