export const WAV_HEADER_BYTES = 44;

/** A WAV file of mono, signed 16-bit, little-endian samples. */
export function wavFile(pcm: Uint8Array, sampleRateHz: number): Uint8Array {
  const file = new Uint8Array(WAV_HEADER_BYTES + pcm.length);
  const view = new DataView(file.buffer);
  const text = (offset: number, name: string): void =>
    file.set(new TextEncoder().encode(name), offset);
  text(0, 'RIFF');
  view.setUint32(4, file.length - 8, true);
  text(8, 'WAVEfmt ');
  view.setUint32(16, 16, true); // The size of this chunk
  view.setUint16(20, 1, true); // PCM
  view.setUint16(22, 1, true); // Channels
  view.setUint32(24, sampleRateHz, true);
  view.setUint32(28, sampleRateHz * 2, true); // Bytes a second
  view.setUint16(32, 2, true); // Bytes a sample
  view.setUint16(34, 16, true); // Bits a sample
  text(36, 'data');
  view.setUint32(40, pcm.length, true);
  file.set(pcm, WAV_HEADER_BYTES);
  return file;
}
