import { readAssignment } from '../../dist/model/homework/assignment.js';
import { markFound } from '../../dist/model/homework/paper.js';
import { senderOf } from '../../dist/model/homework/sender.js';
import { ASSIGNMENT } from '../support/homework.mjs';

export const assignment = readAssignment(ASSIGNMENT);

/** Takes hand-ins, or promises of them, by the name of the file. */
export const papersOf = (files, under = assignment) =>
  Promise.all(
    Object.entries(files).map(async ([file, line]) =>
      markFound(under, { file, sender: senderOf(file), line: await line }),
    ),
  );

const SKETCH_TASK = { id: 'art', title: 'Sketch', widget: 'paint-canvas', points: 10 };
export const withSketch = readAssignment({
  ...ASSIGNMENT,
  tasks: [...ASSIGNMENT.tasks, SKETCH_TASK],
});
