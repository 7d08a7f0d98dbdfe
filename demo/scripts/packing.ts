// An assignment's two downloads. Each takes the parsed file, and rejects with a ProblemError.
import { PACKING } from '../../src/locales/en/authoring.js';
import { readAssignment } from '../../src/model/homework/assignment.js';
import { ProblemError } from '../../src/model/problem.js';
import type { Packer } from './packer.js';

let loading: Promise<Packer> | undefined;

/** By a script tag, since a page on disk can neither fetch nor import. */
function loadPacker(): Promise<Packer> {
  return (loading ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: 'packer.js' });
    script.addEventListener('packer', (event) => resolve((event as CustomEvent<Packer>).detail));
    script.addEventListener('error', () => {
      loading = undefined;
      script.remove();
      reject(new ProblemError(PACKING.noPacker));
    });
    document.head.append(script);
  }));
}

async function download(kind: keyof Packer, data: unknown, type: string): Promise<Blob> {
  // Checked here, since the packer's own copy of WorkError is another class.
  const assignment = readAssignment(data);
  return new Blob([await (await loadPacker())[kind](assignment)], { type });
}

export const packedPage = (assignment: unknown): Promise<Blob> =>
  download('page', assignment, 'text/html');

export const scormPackage = (assignment: unknown): Promise<Blob> =>
  download('scorm', assignment, 'application/zip');
