import {
  BlobReader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-native.js';
import { FILES } from '../locales/en/marking.js';
import { ProblemError } from '../model/problem.js';

/** A file that has not been read yet. */
export interface Source {
  readonly path: string;
  readonly size: number;
  /** A Blob is for a file on disk, which may be too big to hold in memory. */
  read(): Promise<Uint8Array | Blob>;
}

/** A quicker way to unpack a file, where there is one. It gives nothing unless it is sure. */
export type ZipShortcut = (zip: Uint8Array, entry: FileEntry) => Uint8Array | undefined;

export const isZip = ([p, k, kind]: Uint8Array): boolean =>
  p === 0x50 && k === 0x4b && (kind === 3 || kind === 5);

function refuseAsDamaged(): never {
  throw new ProblemError(FILES.damagedZip);
}

/** The library stops an entry that unpacks to more than its stated size, so sizes can be trusted. */
function sourceOf(entry: FileEntry, zip: Uint8Array | Blob, shortcut?: ZipShortcut): Source {
  return {
    path: entry.filename,
    size: entry.uncompressedSize,
    async read() {
      if (entry.encrypted) throw new ProblemError(FILES.locked);
      const content = zip instanceof Blob ? undefined : shortcut?.(zip, entry);
      if (content) return content;
      return entry.getData(new Uint8ArrayWriter(), { useWebWorkers: false }).catch(refuseAsDamaged);
    },
  };
}

/** The files of a zip, of which it lists no more than `most`. Throws ProblemError. */
export async function listZip(
  zip: Uint8Array | Blob,
  most: number,
  shortcut?: ZipShortcut,
): Promise<Source[]> {
  const reader = new ZipReader(
    zip instanceof Blob ? new BlobReader(zip) : new Uint8ArrayReader(zip),
    {
      // No name is ever used as a path on disk.
      filenameValidation: 'tolerant',
    },
  );
  const files: Source[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (!entry.directory) files.push(sourceOf(entry, zip, shortcut));
      if (files.length >= most) break;
    }
  } catch {
    refuseAsDamaged();
  }
  return files;
}
