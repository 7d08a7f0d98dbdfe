// Goes through files, zips and documents, and accounts for each with its hand-ins or with a problem.
import { FILES } from '../locales/en/marking.js';
import { findLines } from '../model/homework/hand-in-line.js';
import { fileProblemOf, type Found } from '../model/homework/paper.js';
import { senderOf, type Sender } from '../model/homework/sender.js';
import { decodeText } from '../model/homework/text.js';
import { ProblemError } from '../model/problem.js';
import { Allowance, LIMITS, refuseOver } from './allowance.js';
import { isZip, listZip, type Source } from './zip.js';

export interface Progress {
  /** Files that have been gone through. */
  done: number;
  /** Those known of so far. It grows as zips are opened. */
  total: number;
  /** Of the files done, those that a computer made for itself, such as `.DS_Store`. */
  skipped: number;
}

/** Where a file stands. */
interface Place {
  readonly prefix: string;
  readonly depth: number;
  readonly allowance?: Allowance;
  /** The student whose upload it is in. No name within can change that. */
  readonly owner?: Sender;
  /** By the name of a zip that the teacher gave, which may be a student's or the whole class's. */
  readonly likelyOwner?: Sender;
}

const SYSTEM_FILE = /(^|[/\\])(__MACOSX[/\\]|(\.DS_Store|\._[^/\\]*|Thumbs\.db|desktop\.ini)$)/i;
const UNREAD_KIND = /\.(pdf|png|jpe?g|gif|heic|webp|mp4|mov|webm|pages|7z|rar|gz)$/i;
const ZIP_KIND = /\.(zip|docx|odt)$/i;
/** Where Word and OpenDocument keep a document's text. */
const DOCUMENT_TEXT = /^(word\/document\d?|content)\.xml$/;

const mostBytesOf = ({ path }: Source) =>
  ZIP_KIND.test(path) ? LIMITS.zipBytesInMemory : LIMITS.textBytes;

const willBeRead = (file: Source) =>
  !SYSTEM_FILE.test(file.path) && !UNREAD_KIND.test(file.path) && file.size <= mostBytesOf(file);

async function contentOf(file: Source, { depth }: Place): Promise<Uint8Array | Blob> {
  const extension = UNREAD_KIND.exec(file.path)?.[1];
  if (extension) throw new ProblemError(FILES.kind({ extension }));
  if (!file.size) throw new ProblemError(FILES.empty);
  if (depth || !ZIP_KIND.test(file.path)) refuseOver(file.size, mostBytesOf(file));
  const content = await file.read();
  const fits = content instanceof Blob && content.size <= LIMITS.zipBytesInMemory;
  return fits ? new Uint8Array(await content.arrayBuffer()) : content;
}

function findInText(bytes: Uint8Array, file: string, sender?: Sender): Found[] {
  refuseOver(bytes.length, LIMITS.textBytes);
  const { lines, problem } = findLines(decodeText(bytes));
  const most = sender ? LIMITS.upload.files : LIMITS.handInsInFile;
  if (lines.length > most) throw new ProblemError(FILES.tooManyHandIns({ max: most }));
  const found = lines.map((line) => ({ file, sender, line }));
  return problem ? [...found, { file, sender, problem }] : found;
}

async function* findInFile(
  source: Source,
  place: Place,
  progress: Progress,
): AsyncGenerator<Found> {
  const file = place.prefix + source.path;
  const named = place.owner ?? senderOf(source.path);
  const sender = named ?? place.likelyOwner;
  try {
    const content = await contentOf(source, place);
    if (!(content instanceof Blob) && !isZip(content))
      return yield* findInText(content, file, sender);
    if (place.depth >= LIMITS.depth) throw new ProblemError(FILES.tooDeep({ max: LIMITS.depth }));

    // Only a name that Moodle gave, or one inside a zip or folder, is sure to be the LMS's.
    const isUpload = named && (place.depth || named.lms === 'moodle' || /[/\\]/.test(source.path));
    const allowance = allowanceWithin(place, !!isUpload);
    const listed = await listZip(content, allowance.filesLeft + 1);
    if (!listed.length) throw new ProblemError(FILES.emptyZip);
    const text = listed.find(({ path }) => DOCUMENT_TEXT.test(path));
    const files = text ? [text] : listed;
    allowance.take(
      files.length,
      files.filter(willBeRead).reduce((sum, { size }) => sum + size, 0),
    );

    const owner = isUpload ? named : undefined;
    const within = {
      prefix: `${file}/`,
      depth: place.depth + 1,
      allowance,
      owner,
      likelyOwner: sender,
    };
    if (text) yield* findInText((await contentOf(text, within)) as Uint8Array, file, sender);
    else yield* findAmong(files, within, progress);
  } catch (error) {
    yield { file, sender, problem: fileProblemOf(error) };
  }
}

function allowanceWithin({ allowance, owner }: Place, isUpload: boolean): Allowance {
  if (isUpload && !owner) return new Allowance(LIMITS.upload, allowance);
  return allowance ?? new Allowance(LIMITS.archive);
}

async function* findAmong(files: readonly Source[], place: Place, progress: Progress) {
  progress.total += files.length;
  for (const file of files) {
    if (SYSTEM_FILE.test(file.path)) progress.skipped++;
    else yield* findInFile(file, place, progress);
    progress.done++;
  }
}

/** Never throws for a bad file. It keeps `progress` up to date. */
export const findHandIns = (files: readonly Source[], progress: Progress): AsyncGenerator<Found> =>
  findAmong(files, { prefix: '', depth: 0 }, progress);
