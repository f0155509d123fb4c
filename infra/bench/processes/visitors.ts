import { Agent } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from '../audience';
import { send } from '../send';
import { answerWith } from './child';

export interface Crowd {
  origin: string;
  visitors: number;
  withinMs: number;
}

export interface Visits {
  errors: number;
  tookMs: number;
}

/** The page's hashed files are left out: they come from S3 or the CDN, and reach no function. */
async function visit(origin: string): Promise<boolean> {
  const agent = new Agent({ keepAlive: true });
  try {
    const page = await send(`${origin}/guest-donate`, { agent });
    return page === 200 && (await send(`${origin}/api/public/show`, { agent })) === 200;
  } catch {
    return false;
  } finally {
    agent.destroy();
  }
}

answerWith(async ({ origin, visitors, withinMs }: Crowd): Promise<Visits> => {
  const start = performance.now();
  const served = await Promise.all(
    range(visitors).map(async (number) => {
      await sleep((number * withinMs) / visitors);
      return visit(origin);
    }),
  );
  return { errors: served.filter((each) => !each).length, tookMs: performance.now() - start };
});
