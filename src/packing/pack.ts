// The two downloads. The command line and the builder both make them here.
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { readAssignment } from '../model/homework/assignment.js';
import { documentFor } from './document.js';
import { LAUNCH_FILE, manifestFor } from './manifest.js';
import type { Scripts } from './scripts.js';

/** One self-contained page. Takes the parsed file, and throws WorkError if that has a fault. */
export const packPage = (assignment: unknown, scripts: Scripts): string =>
  documentFor(readAssignment(assignment), scripts, 'plain');

/** A SCORM 1.2 package. Takes the parsed file, and rejects with WorkError if that has a fault. */
export async function packScorm(
  assignment: unknown,
  scripts: Scripts,
): Promise<Uint8Array<ArrayBuffer>> {
  const checked = readAssignment(assignment);
  const files = {
    'imsmanifest.xml': manifestFor(checked),
    [LAUNCH_FILE]: documentFor(checked, scripts, 'scorm'),
  };
  // The plainest form of zip, for the sake of old readers.
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    dataDescriptor: false,
    extendedTimestamp: false,
  });
  for (const [name, text] of Object.entries(files)) {
    await writer.add(name, new Uint8ArrayReader(new TextEncoder().encode(text)));
  }
  return writer.close();
}
