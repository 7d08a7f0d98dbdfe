// Whose file it is, by the name that an LMS gave it. docs/homework.md lists the forms.

export interface Sender {
  readonly lms: 'moodle' | 'canvas' | 'blackboard';
  /** Moodle's participant number, Canvas's user id or Blackboard's username. */
  readonly id: string;
  readonly name: string;
  readonly isLate?: boolean;
}

const MOODLE = /^(.*?)_(\d+)_assignsubmission_/;
const CANVAS =
  /^([\p{Ll}\p{Lo}\p{Lm}\p{M}\d_]*?)_(LATE_|late_)?(\d+)_(?:\d+_.|(?:text|link)(?:-\d+)?\.html$)/u;
const CANVAS_ANONYMOUS = /^(LATE_)?anon_([A-Za-z\d]+)_/;
const BLACKBOARD = /_([^_]+)_attempt_\d{4}(?:-\d\d){5}/;

/** Only Moodle gives each student a folder. */
function senderByFolder(name: string): Sender | undefined {
  const [, student, id] = MOODLE.exec(name) ?? [];
  return id ? { lms: 'moodle', id, name: student! } : undefined;
}

function senderByFile(name: string): Sender | undefined {
  const anonymous = CANVAS_ANONYMOUS.exec(name);
  if (anonymous) {
    const id = `anon_${anonymous[2]}`;
    return { lms: 'canvas', id, name: id, isLate: !!anonymous[1] };
  }
  const canvas = CANVAS.exec(name);
  if (canvas) return { lms: 'canvas', id: canvas[3]!, name: canvas[1]!, isLate: !!canvas[2] };
  const username = BLACKBOARD.exec(name)?.[1];
  return username ? { lms: 'blackboard', id: username, name: username } : undefined;
}

/** The outermost name counts, since a student names everything within it. */
export function senderOf(path: string): Sender | undefined {
  const names = path.normalize().split(/[/\\]/);
  return names.map(senderByFolder).find(Boolean) ?? senderByFile(names.at(-1)!);
}
