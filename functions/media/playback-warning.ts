const playableVideo = ['avc1', 'avc3', 'vp09', 'av01'];
const playableM4a = ['mp4a', 'fLaC', 'Opus'];

/** A WAV file's format tags (RFC 2361) that Chromium decodes, with their sample sizes in bits. */
const playableWav: Record<number, { bits?: number[] }> = {
  0x0001: { bits: [8, 16, 24, 32] }, // PCM
  0x0003: { bits: [32] }, // floating point
  0x0006: {}, // A-law
  0x0007: {}, // µ-law
  0x0055: {}, // MP3
};
const WAV_EXTENSIBLE = 0xfffe;

/** Chromium, and so OBS, has no AVI and no ProRes, and has HEVC only on some machines. */
export function videoWarning(format: string, codecs: string[]): string | null {
  const advice = 'Alerts will show without it. Use an H.264 MP4 or a WebM file.';
  if (format === 'avi') return `AVI files will not play in OBS. ${advice}`;
  if (codecs.length === 0 || codecs.some((codec) => playableVideo.includes(codec))) return null;
  const name = codecs.some((codec) => codec.startsWith('ap'))
    ? 'ProRes video'
    : "This video's codec";
  return `${name} will not play in OBS. ${advice}`;
}

function isPlayableWav(start: Buffer): boolean {
  const chunk = start.indexOf('fmt ');
  const format = start.subarray(chunk + 8);
  if (chunk < 0 || format.length < 26) return false;
  // An extensible file gives its real tag as the start of a GUID.
  const tag = format.readUInt16LE(format.readUInt16LE(0) === WAV_EXTENSIBLE ? 24 : 0);
  const playable = playableWav[tag];
  return playable !== undefined && (playable.bits?.includes(format.readUInt16LE(14)) ?? true);
}

/** Chromium has no ADPCM, GSM or 64-bit WAV, and no Apple Lossless or Dolby M4A. */
export function soundWarning(format: string, codecs: string[], start: Buffer): string | null {
  const plays =
    format === 'wav'
      ? isPlayableWav(start)
      : codecs.length === 0 || codecs.some((codec) => playableM4a.includes(codec));
  if (plays) return null;
  return "This sound's codec will not play in OBS. Alerts will be silent. Use an MP3 or a 16-bit PCM WAV file.";
}
