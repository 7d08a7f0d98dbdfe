import type { GivenSettings } from '../../src/model/settings.js';
import type { Solution } from '../../src/model/simplecity/solver/referee.js';
import { solveChallenge } from '../../src/model/simplecity/solver/solve.js';

export interface Job {
  readonly settings: GivenSettings;
  readonly effort?: number;
}

export type News = { readonly progress: number } | { readonly solution: Solution | undefined };

const tell = (news: News) => postMessage(news);

onmessage = ({ data: { settings, effort } }: MessageEvent<Job>) =>
  solveChallenge(settings, { effort, onProgress: (progress) => tell({ progress }) }).then(
    (solution) => tell({ solution }),
    reportError,
  );
