// Bytes as letters and digits alone. Editors turn base64url's `_` into emphasis, and `--` into a dash.
import { HAND_IN } from '../../locales/en/homework.js';
import { WorkError } from '../work.js';

/** Base64's `+` and `/` are written as `Z` and a digit, and so is `Z` itself. */
const ESCAPED = 'Z+/';

export function toLetters(bytes: Uint8Array): string {
  let binary = '';
  for (const byte of bytes) binary += String.fromCharCode(byte);
  return btoa(binary)
    .replace(/[Z+/]/g, (letter) => `Z${ESCAPED.indexOf(letter)}`)
    .replaceAll('=', '');
}

export function fromLetters(letters: string): Uint8Array<ArrayBuffer> {
  const binary = atob(letters.replace(/Z([012])/g, (_, index: string) => ESCAPED[Number(index)]!));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** Deflate gives at most about 1,000 bytes for one, so a slice of this size is safe to unpack whole. */
const SLICE = 16_384;

async function feed(writer: WritableStreamDefaultWriter, bytes: Uint8Array): Promise<void> {
  for (let at = 0; at < bytes.length; at += SLICE) {
    await writer.write(bytes.subarray(at, at + SLICE));
  }
  await writer.close();
}

/** Throws WorkError as soon as the result passes `maxBytes`. */
export async function pipe(
  bytes: Uint8Array,
  stream: CompressionStream | DecompressionStream,
  maxBytes = Infinity,
): Promise<Uint8Array> {
  // A failure to write is one to read too, and is thrown there.
  feed(stream.writable.getWriter(), bytes).catch(() => {});
  const reader = stream.readable.getReader();
  const chunks: Uint8Array[] = [];
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    chunks.push(next.value);
    length += next.value.length;
    if (length > maxBytes) {
      await reader.cancel();
      throw new WorkError(HAND_IN.tooBig({ max: maxBytes / 1e6 }));
    }
  }
  const whole = new Uint8Array(length);
  chunks.reduce((at, chunk) => (whole.set(chunk, at), at + chunk.length), 0);
  return whole;
}
