export default {
  leave: "Stop presenting",
  scan: "Try it on your phone",
};
