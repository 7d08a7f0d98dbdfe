import { catalog } from '../catalog.js';

export const ASSIGNMENT = catalog('assignment', {
  loading: 'Loading the assignment…',
  missing: 'There is no assignment here yet.',
  failed: 'This assignment cannot be shown.',
  retry: 'Try again',
  unnamed: 'No name yet',
  workOf: 'Work of {student}',
  points: { one: '{points} of {count} point', other: '{points} of {count} points' },
  pending: 'and {points} to be marked',
  upTo: { one: 'Up to {count} point', other: 'Up to {count} points' },
  language: 'Language',
  tasks: 'Tasks',
  position: 'Task {number} of {total}',
  next: 'Next task',
  quoted: '“{text}”',
  refused:
    'This task does not take the earlier work on it, perhaps because the task has changed. That work is kept, and is handed in until you start again here.',
  spares: { one: '{count} earlier attempt', other: '{count} earlier attempts' },
  betterSpare: 'An earlier attempt earned more points',
  spare: 'Attempt {number}: {worth}',
  refusedSpare: 'Attempt {number}, which this task does not take',
});

export const STANDINGS = catalog('standing', {
  'not-started': 'Not begun',
  'in-progress': 'Begun',
  passed: 'Done',
  failed: 'Not passed',
  submitted: 'For the teacher to mark',
  refused: 'Earlier work is refused',
});

export const HANDING_IN = catalog('handingIn', {
  heading: 'Hand in',
  elsewhere: 'Move or clear your work',
  name: 'Your name',
  download: 'Download my work',
  copy: 'Copy my work',
  noName: 'Your name is empty.',
  notBegun: 'Not begun: {tasks}.',
  refused: 'The earlier work on {tasks} earns no points now. It is still handed in.',
  better: 'An earlier attempt at {tasks} earned more points. You can open it under that task.',
  strays: {
    one: 'You have work on {tasks}, a task that this assignment no longer has. It is kept and handed in.',
    other:
      'You have work on {tasks}, tasks that this assignment no longer has. It is kept and handed in.',
  },
  downloaded: 'Your work is in the file {name}. Send that to your teacher.',
  unsure: 'If no file was downloaded, copy the text below and send that to your teacher.',
  copied: 'Your work is copied. Paste it where your teacher asked.',
  notCopied: 'This page may not copy for you. Copy the text below yourself.',
  outdated: 'Your work has changed since. Download or copy it again before you hand it in.',
  text: 'Your work as text',
});

export const OPENING = catalog('openingWork', {
  open: 'Open my work',
  choose: 'Choose a file',
  paste: 'Or paste your work here',
  openText: 'Open this text',
  unreadable: 'The file could not be read.',
  failed: 'That could not be opened. {cause}',
  opened: 'Your work is open.',
  question: 'This would replace work that is here now.',
  here: 'Here now: {student}, {worth}',
  brought: 'To be opened: {student}, {worth}',
  differing: 'Work that would be lost: {tasks}.',
  unnamed: 'no name',
  replace: 'Replace my work',
  fill: 'Add only the tasks not begun here',
  cancel: 'Cancel',
  afresh: 'Start afresh',
  afreshQuestion:
    'This removes the name and all the work on this assignment from this browser, for good. Download the work first if anyone still needs it.',
  remove: 'Remove it all',
  removed: 'The assignment is ready for the next student.',
});
