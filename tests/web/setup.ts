import fc from "fast-check";

fc.configureGlobal({ seed: 2017, numRuns: 200 });
