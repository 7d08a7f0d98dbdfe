// The iframe page's own buttons. What it says of a faulty address is for the author, and stays English.
import { catalog } from '../catalog.js';

export const REPLAY_LINK = catalog('frame.link', {
  copy: 'Copy a link to my replay',
  name: 'Link to my replay',
  noCity: 'Start a city first.',
  copied: 'Copied.',
  copyByHand: 'Copy this:',
});
