/** Set in Node for the long form of the searches, as in `RUNS=20000 npm test -- test/model`. */
export const RUNS = Number(globalThis.process?.env.RUNS) || undefined;
