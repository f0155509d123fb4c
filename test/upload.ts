import { readFile } from 'node:fs/promises';
import type { MediaKind } from '#shared/media';
import type { App } from './app';

/** Sends a file as an admin's browser does, by default one of the fixtures. Returns its `uploadId`. */
export async function upload(
  app: App,
  kind: MediaKind,
  fileName: string,
  content?: Uint8Array,
): Promise<string> {
  const bytes = content ?? (await readFile(`test/fixtures/media/${fileName}`));
  const body = { kind, fileName, size: bytes.length };
  const owner = await app.owner();
  const { uploadId, url, headers } = await owner.api('POST /api/uploads', { body });
  const { status } = await fetch(url, { method: 'PUT', headers, body: new Uint8Array(bytes) });
  if (status !== 200) throw new Error(`The bucket answered ${status}.`);
  return uploadId;
}

/** A real font, from the package of the one that the app serves. */
export function sampleFont(): Promise<Buffer> {
  return readFile('node_modules/@fontsource-variable/inter/files/inter-latin-wght-italic.woff2');
}
