#include "figures/camera.hpp"

#include <numbers>

#include "analysis/geometry.hpp"
#include "encoding/sinusoids.hpp"

namespace posenc {

Table viewFrom(const Table& points, Unchecked turn, Unchecked tilt) {
  requireTable("points", points);
  Range{"points.columns", 3, 3}.require(static_cast<double>(points.cols()));
  constexpr double perDegree = std::numbers::pi / 180;
  const Turn around = Turn::at(Range{"turn", -360, 360, false}.number(turn), perDegree);
  const Turn down = Turn::at(Range{"tilt", -90, 90, false}.number(tilt), perDegree);
  Table seen(points.rows(), 2);
  for (Index row = 0; row < points.rows(); ++row) {
    const double away = (points(row, 0) * around.sine) + (points(row, 1) * around.cosine);
    seen(row, 0) =
        static_cast<float>((points(row, 0) * around.cosine) - (points(row, 1) * around.sine));
    seen(row, 1) = static_cast<float>((points(row, 2) * down.cosine) + (away * down.sine));
  }
  return seen;
}

}  // namespace posenc
