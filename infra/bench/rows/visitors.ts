import { Child } from '../processes/child';
import type { Crowd, Visits } from '../processes/visitors';
import { panelOf } from '../audience';
import { builtWeb } from '../browser';
import { measured, modelled, short, type Figure } from '../figure';
import { unitsOf } from '../model/calls';
import { RecordedApp } from '../recorded-app';

const WITHIN_MS = 10_000;

export async function measure(): Promise<Figure[]> {
  const app = new RecordedApp();
  await app.start({ webDir: await builtWeb() });
  await panelOf(app);
  const crowd = new Child(new URL('../processes/visitors.ts', import.meta.url));

  async function arrive(visitors: number, withinMs: number): Promise<Visits & { reads: number }> {
    app.host.cdn.cache.clear();
    let visits!: Visits;
    const { invocations } = await app.record(async () => {
      visits = await crowd.ask({ origin: app.url, visitors, withinMs } satisfies Crowd);
    });
    return { ...visits, reads: unitsOf(invocations).readUnits };
  }
  await arrive(300, 2_000);
  const few = await arrive(50, WITHIN_MS);
  const many = await arrive(5_000, WITHIN_MS);

  return [
    measured('Errors among 5,000 visitors in 10 s', many.errors, '', {
      target: { atMost: 0 },
      detail: `the last was served after ${short(many.tookMs / 1000)} s`,
    }),
    modelled('Table reads behind one CDN edge, against 50 visitors', many.reads / few.reads, '×', {
      target: { atMost: 1.2 },
      detail: `${many.reads} against ${few.reads} read units`,
    }),
  ];
}
