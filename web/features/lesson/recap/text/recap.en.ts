export default {
  shortName: "Recap",
  title: "Back to the dog and the man",
};
