export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** By the byte-order mark or, with none, by the zero half that an ASCII letter has in UTF-16. */
export function encodingOf([first, second]: Uint8Array): Encoding {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return 'utf-16be';
  return 'utf-8';
}

/** The text of a file as an editor or a spreadsheet saves it, without its byte-order mark. */
export function decodeText(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    // Only UTF-8 is a guess. UTF-16 that is cut short or flawed is still UTF-16.
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}
