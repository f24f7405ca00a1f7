#include "diagnosis/diagnosis.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "encoding/sinusoids.hpp"
#include "encoding/tables.hpp"

namespace posenc {
namespace {

#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
constexpr int greatestOffset = 30;  // the whole search would allow one input a second
#else
constexpr int greatestOffset = 10000;
#endif
/// A fast wave comes back near its start again and again, so many offsets pass the first test.
constexpr int mostOffsetsTried = 40;
constexpr Index smallestSide = 4;
constexpr double coarseRounding = 0.02;

void requireDiagnosable(const Table& table) {
  Range{"table.rows", 1, 1 << 17}.require(static_cast<double>(table.rows()));
  Range{"table.columns", 1, 1 << 17}.require(static_cast<double>(table.cols()));
  Range{"table.cells", 1, 1 << 25}.require(static_cast<double>(table.size()));
  requireModerate("table", table);
}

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

std::vector<Shape> shapesFor(const Table& table) {
  const auto width = static_cast<int>(table.cols());
  std::vector<Shape> shapes{{.width = width}};
  vary(shapes, &Shape::arrangement,
       {Arrangement::split, Arrangement::cosinesFirst, Arrangement::alternatingRows});
  vary(shapes, &Shape::counter, {Counter::column, Counter::columnBeforeSplit});
  std::erase_if(shapes, [](const Shape& shape) {
    const bool isSplit =
        shape.arrangement == Arrangement::split || shape.arrangement == Arrangement::cosinesFirst;
    return shape.counter == Counter::columnBeforeSplit && !isSplit;
  });
  vary(shapes, &Shape::degrees, {true});
  vary(shapes, &Shape::positionBits, {bfloat16Bits, float16Bits});
  if (table.row(0).isZero(0)) vary(shapes, &Shape::zeroFirstRow, {true});
  if (width % 2 == 1 && width > 1 && table.col(width - 1).isZero(0))
    vary(shapes, &Shape::padded, {true});
  return shapes;
}

void collect(const Evidence& evidence, bool transposed, std::vector<Hypothesis>& hypotheses) {
  const auto rows = static_cast<int>(evidence.table().rows());
  for (Shape shape : shapesFor(evidence.table())) {
    int tried = 0;
    // After the others comes −1: a padding row put before position 0.
    for (int step = 0;
         step <= greatestOffset + (shape.zeroFirstRow ? 1 : 0) && tried < mostOffsetsTried;
         ++step) {
      shape.offset = step > greatestOffset ? -1 : step;
      const bool roundsNothing =
          shape.positionBits != 0 && shape.offset + rows - 1 <= 1 << shape.positionBits;
      if (roundsNothing || !evidence.startFits(shape)) continue;
      ++tried;
      const std::vector<Hypothesis> found = hypothesesOf(evidence, shape, transposed);
      hypotheses.insert(hypotheses.end(), found.begin(), found.end());
      if (!found.empty() &&
          (step == 0 || std::ranges::min(found, {}, &Hypothesis::digits).digits == 0))
        break;
    }
  }
}

/// In order of rank, with only the best hypothesis of each set of kinds.
std::vector<Hypothesis> ranked(std::vector<Hypothesis> hypotheses) {
  const auto rank = [](const Hypothesis& hypothesis) {
    return std::tuple(hypothesis.digits, hypothesis.kinds.size(), hypothesis.verdict == "mistake",
                      hypothesis.verdict != "correct");
  };
  std::vector<Hypothesis> distinct;
  while (!hypotheses.empty()) {
    distinct.push_back(std::ranges::min(hypotheses, {}, rank));
    std::erase_if(hypotheses, [&](const Hypothesis& hypothesis) {
      return hypothesis.kinds == distinct.back().kinds;
    });
  }
  return distinct;
}

/// Hypotheses that only restate one another differ in base, and agree in all but the exponent.
bool isRival(const Hypothesis& best, const Hypothesis& other) {
  const auto structure = [](Hypothesis hypothesis) {
    std::erase_if(hypothesis.kinds, [](const std::string& kind) {
      return kind == "other-base" || kind == "exponent-doubled" || kind == "tensor2tensor" ||
             kind == "split" || kind == "column-as-pair" || kind == "unpaired-cosine";
    });
    return hypothesis.kinds;
  };
  return (other.digits == 0 && best.digits == 0) ||
         (other.exponent == best.exponent && other.base != best.base) ||
         structure(best) != structure(other);
}

Difference firstDifferenceIn(const Evidence& evidence) {
  const Table& table = evidence.table();
  const auto width = static_cast<int>(table.cols());
  const double decay = 2 * std::log(paperBase) / width;
  for (int row = 0; row < table.rows(); ++row) {
    for (int column = 0; column < width; ++column) {
      if (evidence.fits({.width = width}, decay, row, column)) continue;
      return {row, column, table(row, column), Sinusoids{width, paperBase}.cell(row, column)};
    }
  }
  return {};
}

}  // namespace

Diagnosis diagnose(const Table& table) {
  requireDiagnosable(table);
  const Evidence evidence(table);
  std::vector<Hypothesis> hypotheses;
  collect(evidence, false, hypotheses);
  collect(Evidence(table.transpose()), true, hypotheses);

  Diagnosis diagnosis{ranked(hypotheses), true, firstDifferenceIn(evidence)};
  const auto rivalsBest = [&](const Hypothesis& other) {
    return &other != diagnosis.hypotheses.data() && isRival(diagnosis.hypotheses[0], other);
  };
  diagnosis.conclusive = std::min(table.rows(), table.cols()) >= smallestSide &&
                         evidence.toleranceAt(0, 0) < coarseRounding &&
                         std::ranges::none_of(diagnosis.hypotheses, rivalsBest);
  return diagnosis;
}

Table differenceFromPaper(const Table& table) {
  requireDiagnosable(table);
  Table paper(table.rows(), table.cols());
  Sinusoids{static_cast<int>(table.cols()), paperBase}.fill({}, paper);
  return table - paper;
}

}  // namespace posenc
