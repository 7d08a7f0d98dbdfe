// Which row is whose. A doubt leaves the student out and says so, since a wrong row is a wrong mark.
import type { Phrase } from '../../../locales/catalog.js';
import { GRADEBOOK } from '../../../locales/en/marking.js';
import { areAlike, nameKey } from '../names.js';
import { groupBy, labelOf, type Student } from '../roster.js';
import type { Layout, Table } from './columns.js';

export interface Match {
  readonly student: Student;
  /** Indexes into the table. A Moodle team has several, and a student who matches none has a `remark`. */
  readonly rows: readonly number[];
  readonly remark?: Phrase;
}

export const nameIn = (row: readonly string[], { names }: Layout): string =>
  names
    .map((column) => row[column] ?? '')
    .join(' ')
    .trim();

export const idIn = (row: readonly string[], { id }: Layout): string =>
  /\d+/.exec(row[id ?? -1] ?? '')?.[0] ?? '';

/** Looks rows up by a key. An empty key finds none. */
function indexRows(
  table: Table,
  rows: readonly number[],
  keyOf: (row: readonly string[]) => string,
) {
  const groups = groupBy(rows, (row) => keyOf(table[row]!));
  return (key: string) => (key && groups.get(key)) || [];
}

/** `rows` are those of the table that stand for students. */
export function matchStudents(
  table: Table,
  layout: Layout,
  rows: readonly number[],
  students: readonly Student[],
): Match[] {
  const byId = indexRows(table, rows, (row) => idIn(row, layout));
  const byName = indexRows(table, rows, (row) => nameKey(nameIn(row, layout)));
  const byTeam = indexRows(table, rows, (row) => nameKey(row[layout.group ?? -1] ?? ''));
  const byUsername = indexRows(table, rows, (row) => row[layout.username ?? -1]?.trim() ?? '');
  const squeezedNames = (row: readonly string[]) =>
    nameKey(nameIn(row, layout).replace(/[\s,-]/g, ''));
  const byCanvasName = indexRows(table, rows, squeezedNames);

  const isByNumber = ({ sender }: Student) => !!sender && sender.lms === layout.lms;

  function matchByNumber(student: Student): Match {
    const { id, name } = student.sender!;
    // A team's file has the team's number, which may be some participant's too.
    const team = byTeam(nameKey(name));
    if (team.length) return { student, rows: team };
    const found = byId(id);
    if (!found.length) return { student, rows: [], remark: GRADEBOOK.noRow };
    const listed = nameIn(table[found[0]!]!, layout);
    const isExpected = !listed || areAlike(listed, name);
    return {
      student,
      rows: found,
      remark: isExpected ? undefined : GRADEBOOK.otherName({ name: listed }),
    };
  }

  function matchByName(student: Student): Match {
    const name = nameKey(student.name);
    const found =
      [byUsername(student.sender?.id ?? ''), byName(name), byCanvasName(name)].find(
        (each) => each.length,
      ) ?? [];
    if (found.length === 1) return { student, rows: found };
    return { student, rows: [], remark: found.length ? GRADEBOOK.severalRows : GRADEBOOK.noRow };
  }

  const matches = students.map((student) =>
    isByNumber(student) ? matchByNumber(student) : matchByName(student),
  );
  const claims = groupBy(matches, (match) => match.rows.join());
  const owners = new Map(
    matches.flatMap(({ student, rows }) =>
      isByNumber(student) ? rows.map((row) => [row, student] as const) : [],
    ),
  );
  return matches.map((match) => {
    const { student, rows } = match;
    if (!rows.length) return match;
    const owner = owners.get(rows[0]!);
    if (owner && !isByNumber(student)) {
      return { student, rows: [], remark: GRADEBOOK.rowTaken({ other: labelOf(owner) }) };
    }
    const rivals = claims.get(rows.join())!.filter((other) => !owner || isByNumber(other.student));
    return rivals.length > 1 ? { student, rows: [], remark: GRADEBOOK.rowContested } : match;
  });
}
