// Gives the model tests in Node what they have in a browser: Mocha's globals, and fixtures by address.
import { readFile } from 'node:fs/promises';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';

const fetch = async (path) => new Response(await readFile(`.${path}`));

Object.assign(globalThis, { after, afterEach, before, beforeEach, describe, it, fetch });
