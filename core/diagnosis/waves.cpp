#include "diagnosis/waves.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "diagnosis/submission.hpp"

namespace posenc {
namespace {

constexpr double pi = std::numbers::pi;
constexpr Index sampledCells = 1 << 18;
/// The share by which an angle is off in float32, and after three roundings to bfloat16.
constexpr double fineShare = 3e-7;
constexpr double roughShare = 3.0 / 256;

struct Row {
  const float* values;
  double position;
};

/// The two closest positions first, and then ever farther ones, so that no turn is miscounted.
std::vector<Row> rowsToRead(const Table& table, const std::vector<double>& positions,
                            bool readsAll) {
  const Index dense = readsAll ? table.rows() : std::max<Index>(16, sampledCells / table.cols());
  // A row of zeros is padding or was never filled, except at the start of a table of sines, whose
  // slowest column is still near 0 in the next row.
  const bool startsAtZero = table.rows() > 1 && std::abs(table(1, table.cols() - 1)) < 0.5;
  std::vector<std::pair<double, int>> order;
  for (int row = 0; row < table.rows(); row += row < dense ? 1 : 1 + (row / 8)) {
    if (!isZeroRow(table, row) || (row == 0 && startsAtZero))
      order.emplace_back(positions.empty() ? row : positions[row], row);
  }
  std::ranges::sort(order);
  double anchor = 0;
  double closest = HUGE_VAL;
  for (std::size_t at = 1; at < order.size(); ++at) {
    const double gap = order[at].first - order[at - 1].first;
    if (gap == 0 || gap >= closest) continue;
    closest = gap;
    anchor = order[at - 1].first;
  }
  for (auto& [distance, row] : order) distance = std::abs(distance - anchor - 0.25);
  std::ranges::sort(order);
  std::vector<Row> rows;
  rows.reserve(order.size());
  for (const auto& [distance, row] : order)
    rows.push_back({rowOf(table, row), positions.empty() ? row : positions[row]});
  return rows;
}

/// The frequencies that the rows so far leave possible.
struct Possible {
  double low = -pi;
  double high = pi;
  bool isKnown = false;
  int misses = 0;

  [[nodiscard]] double middle() const { return (low + high) / 2; }

  void keep(double from, double to) {
    if (isKnown && (from > high || to < low)) {
      ++misses;
      return;
    }
    low = isKnown ? std::max(low, from) : from;
    high = isKnown ? std::min(high, to) : to;
    isKnown = true;
  }

  /// The pair has turned by `angle`, and by any number of whole turns, over `distance` positions.
  void see(double angle, double distance, double slack) {
    if (slack > 1 || (isKnown && (high - low) * std::abs(distance) > 2)) return;
    if (distance == 0) {
      misses += std::abs(wrapped(angle)) > slack ? 1 : 0;
      return;
    }
    const double frequency = middle() + (wrapped(angle - (middle() * distance)) / distance);
    keep(frequency - (slack / std::abs(distance)), frequency + (slack / std::abs(distance)));
  }
};

double sizeOf(const Row& row, const MeasuredPair& pair) {
  const double first = row.values[pair.first];
  const double second = row.values[pair.second];
  return std::sqrt((first * first) + (second * second));
}

double angleOf(const Row& row, const MeasuredPair& pair) {
  return std::atan2(static_cast<double>(row.values[pair.first]),
                    static_cast<double>(row.values[pair.second]));
}

std::vector<MeasuredPair> pairsOf(int width, Partners partners) {
  std::vector<MeasuredPair> pairs;
  pairs.reserve(width / 2);
  for (int pair = 0; pair < width / 2; ++pair) {
    pairs.push_back(partners == Partners::halves ? MeasuredPair{pair, pair + ((width + 1) / 2)}
                                                 : MeasuredPair{2 * pair, (2 * pair) + 1});
  }
  return pairs;
}

/// The pairs that move and keep to a circle, less half of those that leave it.
double circlesOf(const std::vector<Row>& rows, const std::vector<MeasuredPair>& pairs,
                 double tolerance) {
  double count = 0;
  for (const MeasuredPair& pair : pairs) {
    double moved = 0;
    double strayed = 0;
    for (std::size_t at = 1; at < std::min<std::size_t>(rows.size(), 32); ++at) {
      const Row& row = rows[at];
      moved =
          std::max<double>({moved, std::abs(row.values[pair.first] - rows[0].values[pair.first]),
                            std::abs(row.values[pair.second] - rows[0].values[pair.second])});
      strayed = std::max(strayed, std::abs(sizeOf(row, pair) - sizeOf(rows[0], pair)));
    }
    if (strayed > 3 * tolerance)
      count -= 0.5;
    else if (moved > 20 * tolerance)
      count += 1;
  }
  return count;
}

/// Where angles were rounded, so were the frequencies of the pairs that still look steady.
void allowForRounding(std::vector<MeasuredPair>& pairs) {
  if (std::ranges::none_of(pairs, &MeasuredPair::isRough)) return;
  for (MeasuredPair& pair : pairs) {
    if (pair.moves()) pair.error += roughShare * std::abs(pair.frequency);
  }
}

void followPairs(const std::vector<Row>& rows, Rounding rounding, Waves& waves) {
  struct Track {
    Possible fine;
    Possible rough;
    bool isOnCircle = true;
  };
  const auto doubtOf = [&](const Row& row, const MeasuredPair& pair) {
    const double least =
        std::min(std::abs(row.values[pair.first]), std::abs(row.values[pair.second]));
    const double share = std::min(1.0, 10 * least / pair.size);
    return 1.5 * (rounding.nearZero + (share * (rounding.most - rounding.nearZero))) / pair.size;
  };
  std::vector<Track> tracks(waves.pairs.size());
  for (MeasuredPair& pair : waves.pairs) {
    pair.size = sizeOf(rows[0], pair);
    pair.phase = angleOf(rows[0], pair);
  }
  for (const Row& row : rows) {
    const double distance = row.position - waves.anchor;
    for (std::size_t at = 0; at < tracks.size(); ++at) {
      const MeasuredPair& pair = waves.pairs[at];
      auto& [fine, rough, isOnCircle] = tracks[at];
      const double strayed = std::abs(sizeOf(row, pair) - pair.size);
      if (strayed > 3 * waves.tolerance) isOnCircle = false;
      if (!isOnCircle || std::isnan(strayed) || pair.size == 0) continue;
      const double angle = angleOf(row, pair) - pair.phase;
      const double slack = doubtOf(row, pair) + doubtOf(rows[0], pair);
      const double speed = std::abs(rough.isKnown ? rough.middle() : wrapped(angle));
      const double reach = speed * (row.position + waves.anchor);
      fine.see(angle, distance, slack + (fineShare * reach));
      rough.see(angle, distance, slack + (roughShare * reach));
    }
  }
  for (std::size_t at = 0; at < tracks.size(); ++at) {
    MeasuredPair& pair = waves.pairs[at];
    const auto& [fine, rough, isOnCircle] = tracks[at];
    pair.strayRows = isOnCircle && rough.misses == 0 ? fine.misses : 0;
    const Possible& possible = pair.strayRows > 0 ? rough : fine;
    if (isOnCircle && possible.isKnown && possible.misses == 0) {
      pair.frequency = possible.middle();
      pair.error = (possible.high - possible.low) / 2;
    }
    if (!isOnCircle) pair.size = missing;
    pair.phase = wrapped(pair.phase - (pair.frequency * waves.anchor));
  }
  allowForRounding(waves.pairs);
}

/// A column with no partner shows its angle only if it is a plain sine or cosine from position 0.
MeasuredPair followColumn(const std::vector<Row>& rows, int column, double tolerance) {
  MeasuredPair wave{column, column};
  const double start = rows[0].values[column];
  const bool isSine = std::abs(start) <= tolerance;
  const bool isPlain = isSine || std::abs(start - 1) <= tolerance;
  if (rows[0].position != 0 || !isPlain) return wave;
  const double lag = isSine ? pi / 2 : 0;
  Possible possible{0, 0};
  for (const auto& [values, position] : rows) {
    const double value = values[column];
    if (std::abs(value) > 1 + tolerance) return wave;
    // Within one half turn a cosine takes each value once.
    const double half = std::floor(((std::max(0.0, possible.low) * position) - lag) / pi);
    if (position == 0 || std::isnan(value) || (possible.high * position) - lag > (half + 1) * pi)
      continue;
    const double height = std::fmod(half, 2) == 0 ? value : -value;
    const auto frequencyAt = [&](double bound) {
      return (std::acos(std::clamp(bound, -1.0, 1.0)) + (half * pi) + lag) / position;
    };
    possible.keep(frequencyAt(height + tolerance) * (1 - fineShare),
                  frequencyAt(height - tolerance) * (1 + fineShare));
  }
  if (!possible.isKnown || possible.misses > 0) return wave;
  return {column, column, possible.middle(), (possible.high - possible.low) / 2, 0, 1};
}

void followColumns(const std::vector<Row>& rows, int width, Waves& waves) {
  const auto repeats = [&](Partners partners) {
    return width % 2 == 0 && std::ranges::all_of(pairsOf(width, partners), [&](const auto& pair) {
             return std::ranges::all_of(rows, [&](const Row& row) {
               return !(std::abs(row.values[pair.first] - row.values[pair.second]) > 0);
             });
           });
  };
  const auto startsAt = [&](double start, int from, int to) {
    return std::all_of(rows[0].values + from, rows[0].values + to,
                       [&](float value) { return !(std::abs(value - start) > waves.tolerance); });
  };
  waves.partners = startsAt(1, 0, width) ? Partners::cosines : Partners::none;
  if (startsAt(0, 0, width)) waves.partners = Partners::sines;
  // One column stands for each pair. A cache of one function may hold each pair once or twice.
  const bool isCache = waves.partners != Partners::none;
  const bool isByHalves =
      isCache ? repeats(Partners::halves) : startsAt(rows[0].values[0], 0, width / 2);
  const bool isByNeighbours = !isByHalves && (!isCache || repeats(Partners::neighbours));
  for (int column = 0; column < (isByHalves ? width / 2 : width); column += isByNeighbours ? 2 : 1)
    waves.pairs.push_back(followColumn(rows, column, waves.tolerance));
}

}  // namespace

double wrapped(double angle) { return angle - (2 * pi * std::nearbyint(angle / (2 * pi))); }

bool MeasuredPair::allows(double candidate, double share) const {
  // In float32 a very fast wave is mostly rounding, and need not look steady.
  if (std::isnan(frequency)) return candidate > 50 && size > 0;
  const double slack = error + ((share + 2e-6) * std::abs(candidate));
  return std::abs(wrapped(candidate - frequency)) <= slack;
}

Waves measureWaves(const Table& table, const std::vector<double>& positions, Rounding rounding,
                   bool readsAll) {
  const double tolerance = rounding.most;
  const std::vector<Row> rows = rowsToRead(table, positions, readsAll);
  const auto width = static_cast<int>(table.cols());
  Waves waves{.pairs = {}, .tolerance = tolerance};
  if (rows.size() < 2) return waves;
  waves.anchor = rows[0].position;
  const double neighbours = circlesOf(rows, pairsOf(width, Partners::neighbours), tolerance);
  const double halves = circlesOf(rows, pairsOf(width, Partners::halves), tolerance);
  if (std::max(neighbours, halves) <= 0) {
    followColumns(rows, width, waves);
    return waves;
  }
  waves.partners = halves > neighbours ? Partners::halves : Partners::neighbours;
  waves.pairs = pairsOf(width, waves.partners);
  followPairs(rows, rounding, waves);
  return waves;
}

}  // namespace posenc
