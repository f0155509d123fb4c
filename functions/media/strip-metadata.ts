// Each function copies only the parts that draw the picture, and throws if the file is cut off.

/** https://developers.google.com/speed/webp/docs/riff_container */
const WEBP_CHUNKS = ['VP8X', 'VP8 ', 'VP8L', 'ALPH', 'ANIM', 'ANMF', 'ICCP'];
const WEBP_HEADER_BYTES = 12;
const WEBP_EXIF_AND_XMP_FLAGS = 0b1100;

export function stripWebp(file: Buffer): Buffer {
  const end = 8 + file.readUInt32LE(4);
  const kept = [file.subarray(0, WEBP_HEADER_BYTES)];
  for (let at = WEBP_HEADER_BYTES; at < end;) {
    const size = file.readUInt32LE(at + 4);
    if (at + 8 + size > file.length) throw new RangeError('A chunk is cut off.');
    // A chunk is padded to an even length.
    const chunk = file.subarray(at, at + 8 + size + (size % 2));
    if (WEBP_CHUNKS.includes(chunk.toString('latin1', 0, 4))) kept.push(chunk);
    at += chunk.length;
  }
  const clean = Buffer.concat(kept);
  clean.writeUInt32LE(clean.length - 8, 4);
  if (clean.toString('latin1', 12, 16) === 'VP8X') {
    clean.writeUInt8(clean.readUInt8(20) & ~WEBP_EXIF_AND_XMP_FLAGS, 20);
  }
  return clean;
}

/** https://www.w3.org/Graphics/GIF/spec-gif89a.txt */
const gif = { frame: 0x2c, extension: 0x21, frameTiming: 0xf9, trailer: 0x3b };

export function stripGif(file: Buffer): Buffer {
  const paletteBytes = (flagsAt: number): number => {
    const flags = file.readUInt8(flagsAt);
    return flags & 0x80 ? 3 * 2 ** ((flags & 0b111) + 1) : 0;
  };
  let at = 13 + paletteBytes(10);
  const kept = [file.subarray(0, at)];

  while (file.readUInt8(at) !== gif.trailer) {
    const start = at;
    const isFrame = file[start] === gif.frame;
    if (!isFrame && file[start] !== gif.extension) throw new RangeError('A block is unknown.');
    at += isFrame ? 11 + paletteBytes(start + 9) : 2;
    // The data comes in runs, each led by its length. An empty run ends the block.
    while (file.readUInt8(at) > 0) at += file.readUInt8(at) + 1;
    const block = file.subarray(start, (at += 1));
    const isLoopCount = block.toString('latin1', 3, 14) === 'NETSCAPE2.0';
    if (isFrame || block[1] === gif.frameTiming || isLoopCount) kept.push(block);
  }
  return Buffer.concat([...kept, Buffer.of(gif.trailer)]);
}
