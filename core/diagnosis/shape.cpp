#include "diagnosis/shape.hpp"

#include <numbers>

#include "diagnosis/precision.hpp"

namespace posenc {
namespace {

/// Each shape so far, and a copy of it with each of these changes.
template <class Value>
void vary(std::vector<Shape>& shapes, Value Shape::* field, std::initializer_list<Value> values) {
  const std::size_t count = shapes.size();
  for (const Value value : values) {
    for (std::size_t at = 0; at < count; ++at) {
      Shape changed = shapes[at];
      changed.*field = value;
      shapes.push_back(changed);
    }
  }
}

}  // namespace

int Shape::count(int column) const {
  if (counter == Counter::column) return column;
  const int pair = isSplit() ? column % ((columns() + 1) / 2) : column / 2;
  return counter == Counter::pair ? pair : (2 * pair) + (isCosine(0, column) ? 1 : 0);
}

bool Shape::isCosine(int row, int column) const {
  if (arrangement == Arrangement::interleaved) return column % 2 == 1;
  if (arrangement == Arrangement::alternatingRows) return row % 2 == 1;
  return (column < (columns() + 1) / 2) == (arrangement == Arrangement::cosinesFirst);
}

double Shape::position(int row) const {
  return positionBits == 0 ? row + offset : roundedToBits(row + offset, positionBits);
}

double Shape::angleAt(double position) const {
  return degrees ? position * std::numbers::pi / 180 : position;
}

std::vector<Shape> shapesFor(int width, bool firstRowIsZero, bool lastColumnIsZero) {
  std::vector<Shape> shapes{{.width = width}};
  vary(shapes, &Shape::arrangement,
       {Arrangement::split, Arrangement::cosinesFirst, Arrangement::alternatingRows});
  vary(shapes, &Shape::counter, {Counter::column, Counter::columnBeforeSplit});
  std::erase_if(shapes, [](const Shape& shape) {
    return shape.counter == Counter::columnBeforeSplit && !shape.isSplit();
  });
  vary(shapes, &Shape::degrees, {true});
  vary(shapes, &Shape::positionBits, {bfloat16Bits, float16Bits});
  if (firstRowIsZero) vary(shapes, &Shape::zeroFirstRow, {true});
  if (width % 2 == 1 && width > 1 && lastColumnIsZero) vary(shapes, &Shape::padded, {true});
  return shapes;
}

}  // namespace posenc
