import { catalog } from '../catalog.js';

/** For the teacher. */
export const PACKING = catalog('packing', {
  leftOut:
    'The LMS’s score leaves out {tasks}, which a person must mark. Students are told to download their work and hand that in too.',
  allLeftOut:
    'The LMS will get no score, since a person must mark every task. Students are told to download their work and hand that in.',
  noPacker: 'The file packer.js could not be loaded. It belongs beside this page.',
});

export const PACKED_PAGE = catalog('packedPage', {
  needsScript:
    'This assignment needs JavaScript. If you see it in a preview, save the file and open it in a web browser.',
});
