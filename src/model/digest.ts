/** The 32-bit FNV-1a hash, in base 36. Storage keys and hand-ins hold it, so it must never change. */
export function digest(text: string): string {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}
