// Work, archives and gradebooks as students and LMSs make them, for the tests, the benchmark and the sample class.
import {
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipWriter,
} from '@zip.js/zip.js/lib/zip-core-native.js';

const workOf = (widget, data) => JSON.stringify({ widget, version: 1, data });

/** Takes Python texts by level. */
export const answers = (texts) =>
  workOf(
    'trux-falsy',
    Object.fromEntries(
      Object.entries(texts).map(([id, text]) => [id, { draft: { text, syntax: 'python' } }]),
    ),
  );

export const drawing = (strokes) =>
  workOf(
    'paint-canvas',
    strokes.map((stroke) => ({ erase: false, ...stroke, points: stroke.points.join(' ') })),
  );

/** Takes texts or bytes by path. */
export async function zipOf(files, options) {
  const writer = new ZipWriter(new Uint8ArrayWriter(), {
    useWebWorkers: false,
    lastModDate: new Date(2026, 0, 1),
    extendedTimestamp: false,
    ...options,
  });
  for (const [path, content] of Object.entries(files)) {
    await writer.add(path, new Uint8ArrayReader(new Uint8Array(Buffer.from(content))));
  }
  return Buffer.from(await writer.close());
}

export const moodlePath = ({ id, name }, file) => `${name}_${id}_assignsubmission_file/${file}`;

const sortable = (name) => name.split(' ').reverse().join(', ');

export const canvasPath = ({ id, name }, file) =>
  `${sortable(name).toLowerCase().replace(/\W/g, '')}_${id}_${9000 + id}_${file}`;

const csv = (lines) => `${lines.join('\r\n')}\r\n`;

export const worksheet = (students) =>
  csv([
    'Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade),Feedback comments',
    ...students.map(
      ({ id, name }) => `Participant ${id},${name},s${id}@example.com,Submitted,,100.00,Yes,-,`,
    ),
  ]);

export const canvasExport = (students) =>
  csv([
    'Student,ID,SIS User ID,SIS Login ID,Section,Quiz (301),Conditions (314),Current Score',
    '    Points Possible,,,,,5.00,20.00,(read only)',
    ...students.map(({ id, name }) => `"${sortable(name)}",${id},,s${id},A,4.50,,90.00`),
  ]);
