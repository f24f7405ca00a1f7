#include "diagnosis/shape.hpp"

#include <numbers>

#include "diagnosis/precision.hpp"

namespace posenc {
namespace {

/// Each shape so far, and then a copy of each that `change` agrees to make.
void vary(std::vector<Shape>& shapes, std::size_t count, bool (*change)(Shape&)) {
  for (std::size_t at = 0; at < count; ++at) {
    Shape changed = shapes[at];
    if (change(changed)) shapes.push_back(changed);
  }
}

template <auto Field, auto Value>
bool set(Shape& shape) {
  shape.*Field = Value;
  return true;
}

void varyRotation(std::vector<Shape>& shapes) {
  vary(shapes, 1, set<&Shape::arrangement, Arrangement::split>);
  vary(shapes, 2, set<&Shape::backwards, true>);
  for (const auto slip :
       {set<&Shape::counter, Counter::otherPairing>, set<&Shape::counter, Counter::column>,
        set<&Shape::turning, Turning::signLost>, set<&Shape::turning, Turning::inPlace>,
        set<&Shape::degrees, true>, set<&Shape::positionBits, bfloat16Bits>,
        set<&Shape::positionBits, float16Bits>})
    vary(shapes, 4, slip);
}

}  // namespace

int Shape::count(int column) const {
  if (counter == Counter::column) return column;
  const bool isByHalves = isSplit() != (counter == Counter::otherPairing);
  const int pair = isByHalves ? column % ((columns() + 1) / 2) : column / 2;
  if (counter == Counter::columnBeforeSplit) return (2 * pair) + (isCosine(0, column) ? 1 : 0);
  return pair;
}

bool Shape::isCosine(int row, int column) const {
  if (hasOneFunction()) return arrangement == Arrangement::cosines;
  if (arrangement == Arrangement::alternatingRows) return row % 2 == 1;
  if (!isSplit()) return (column % 2 == 0) == (arrangement == Arrangement::swapped);
  return (column < (columns() + 1) / 2) == (arrangement == Arrangement::cosinesFirst);
}

double Shape::position(int row) const {
  return positionBits == 0 ? row + offset : roundedToBits(row + offset, positionBits);
}

double Shape::angleAt(double position) const {
  return degrees ? position * std::numbers::pi / 180 : position;
}

std::vector<Shape> shapesFor(const Premise& premise, bool firstRowIsZero, bool lastColumnIsZero) {
  const int width = premise.width;
  std::vector<Shape> shapes{{.width = width}};
  if (premise.origin == Origin::rotary) {
    varyRotation(shapes);
    return shapes;
  }
  const bool isTable = premise.origin == Origin::table;
  Arrangement last = isTable ? Arrangement::cosines : Arrangement::angles;
  if (premise.origin == Origin::transposed) last = Arrangement::alternatingRows;
  if (premise.isDegenerate()) last = Arrangement::swapped;
  for (int at = 1; at <= static_cast<int>(last); ++at)
    shapes.push_back({.width = width, .arrangement = static_cast<Arrangement>(at)});
  const std::size_t arrangements = shapes.size();
  vary(shapes, arrangements, set<&Shape::counter, Counter::column>);
  if (premise.isDegenerate()) return shapes;
  vary(shapes, arrangements, [](Shape& shape) {
    shape.counter = shape.isSplit() ? Counter::columnBeforeSplit : Counter::otherPairing;
    return shape.isSplit() || shape.hasOneFunction();
  });

  const std::size_t plain = shapes.size();
  vary(shapes, plain, set<&Shape::degrees, true>);
  vary(shapes, plain, set<&Shape::positionBits, bfloat16Bits>);
  vary(shapes, plain, set<&Shape::positionBits, float16Bits>);
  if (firstRowIsZero) {
    vary(shapes, shapes.size(), [](Shape& shape) {
      shape.zeroFirstRow = true;
      return !shape.hasOneFunction();
    });
  }
  if (width % 2 == 1 && width > 1 && lastColumnIsZero)
    vary(shapes, shapes.size(), set<&Shape::padded, true>);
  return shapes;
}

}  // namespace posenc
