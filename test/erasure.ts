import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { scan } from '#functions/store/query';
import type { App } from './app';

type Subject = 'users' | 'orders' | 'outside-tips' | 'guests';

/** Starts an erasure as the owner, and returns its job once nothing is left to run. */
export async function erase(app: App, subject: Subject, id: string) {
  const owner = await app.owner();
  const { job } = await owner.api(`POST /api/admin/${subject}/{id}/erase`, { params: { id } });
  await app.idle();
  return (await owner.api('GET /api/admin/jobs/{id}', { params: { id: job.id } })).job;
}

/** Every file of the bucket, by its path. */
export async function bucketFiles(app: App): Promise<Map<string, string>> {
  const options = { recursive: true, withFileTypes: true } as const;
  const found = await readdir(join(app.dataDir, 'media'), options).catch(() => []);
  const paths = found
    .filter((each) => each.isFile())
    .map((file) => join(file.parentPath, file.name));
  return new Map(
    await Promise.all(paths.map(async (path) => [path, await readFile(path, 'utf8')] as const)),
  );
}

/** The keys of all items and files that hold these words, in a key or a value. */
export async function placesWith(app: App, words: RegExp): Promise<string[]> {
  await app.idle();
  const places = [...(await bucketFiles(app))];
  for await (const { items } of scan(''))
    for (const item of items) places.push([`${item.pk} ${item.sk}`, JSON.stringify(item)]);
  return places
    .filter((place) => words.test(place.join()))
    .map(([key, text]) => `${key}: ${words.exec(text)?.[0]}`);
}

/** What an erasure must leave as it was. */
export async function amounts(app: App) {
  await app.idle();
  const owner = await app.owner();
  const { transactions } = await owner.api('GET /api/stars/admin/transactions/export');
  return {
    lines: transactions.map(({ id, amount, metadata }) => [
      id,
      amount,
      metadata.guestStars,
      metadata.amountCents,
    ]),
    books: (await owner.api('GET /api/admin/books')).books,
    stars: (await owner.api('GET /api/public/show')).show?.stars,
  };
}
