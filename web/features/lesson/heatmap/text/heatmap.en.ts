export default {
  shortName: "Heatmap",
  title: "The table of position vectors",
  description: "Heatmap of {positions} positions, one a row, by {dimensions} dimensions.",
  layout: "Layout",
  zoom: "Zoom level",
  top: "First position in view",
  left: "First dimension in view",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  panLeft: "Move left",
  panRight: "Move right",
  panUp: "Move up",
  panDown: "Move down",
  curves: "This row and this column, as charts",
  rowCurve: "Row {row}: the vector of one position",
  columnCurve: "Column {column}: one dimension along the text",
  captions: {
    sine: "Dimension {column} is the sine of pair {pair}. It repeats every {wavelength} positions.",
    cosine:
      "Dimension {column} is the cosine of pair {pair}. It repeats every {wavelength} positions.",
    repeats:
      "That is fewer than these {positions}, so this wave alone cannot tell them apart: it takes the whole row.",
    slow: "It does not complete one turn in these {positions}: a slow wave, for telling distant positions apart.",
    short: "These {positions} are too few for it to come round.",
    values: {
      one: "Dimension {column} holds {largest} at all {positions} positions, so it says nothing about order.",
      other:
        "Over {positions} positions, dimension {column} takes {count} different values. The largest is {largest}.",
    },
  },
};
