export default {
  underWay: "Loading…",
  needsScript: "The figures and the rest of this lesson need JavaScript. Turn it on and reload.",
  pageFailed: "The lesson did not load. Check your connection.",
  pageLate: "The lesson is taking a long time to load. You can wait, or try again.",
  partFailed: "This part did not load. Check your connection, or reload the page.",
  partAbsent:
    "This part did not load. It needs the folder parts/ beside posenc.js. It is also in posenc-offline.html.",
  retry: "Try again",
  notOnPaper: "This part had not loaded when printing began. Print again to include it.",
};
