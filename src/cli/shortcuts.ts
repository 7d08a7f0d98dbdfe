// In Node, setting up a stream costs many times what unpacking a hand-in does. Each of these gives
// up on anything unusual, and the streams then unpack it or tell what is wrong.
import { crc32, inflateRawSync, inflateSync } from 'node:zlib';
import type { ZipShortcut } from '../marking/zip.js';

/** Past this, the streams' own cost no longer matters. */
const MOST_BYTES = 1_000_000;

const [STORED, DEFLATED] = [0, 8];
const SIGNATURE = 0x04034b50;
const HEADER_LENGTH = 30;

function unlessFailing<T>(act: () => T): T | undefined {
  try {
    return act();
  } catch {
    return undefined;
  }
}

export const inflateAtOnce = (packed: Uint8Array): Uint8Array | undefined =>
  unlessFailing(() => inflateSync(packed, { maxOutputLength: MOST_BYTES }));

/** Gives only a file whose own header, size and checksum agree with the zip's directory. */
export const unzipAtOnce: ZipShortcut = (zip, entry) =>
  unlessFailing(() => {
    const { offset, compressionMethod: method, compressedSize, uncompressedSize: size } = entry;
    if (![STORED, DEFLATED].includes(method) || size > MOST_BYTES) return undefined;
    const bytes = Buffer.from(zip.buffer, zip.byteOffset, zip.length).subarray(offset);
    const [short, long] = [bytes.readUInt16LE.bind(bytes), bytes.readUInt32LE.bind(bytes)];
    if (long(0) !== SIGNATURE || short(6) !== entry.rawBitFlag || short(8) !== method)
      return undefined;
    // A zip that was written as a stream has these after the file instead.
    const isAsListed = long(14) === entry.crc32 && long(18) === compressedSize && long(22) === size;
    if (!isAsListed && !entry.bitFlag?.dataDescriptor) return undefined;

    const start = HEADER_LENGTH + short(26) + short(28);
    const packed = bytes.subarray(start, start + compressedSize);
    const content = method === STORED ? packed : inflateRawSync(packed, { maxOutputLength: size });
    return content.length === size && crc32(content) === entry.crc32 ? content : undefined;
  });
