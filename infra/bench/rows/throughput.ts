import { App } from '../../../test/app';
import { fundedViewers, giveMany } from '../audience';
import { bareServer } from '../bare-server';
import { ratio, type Figure } from '../figure';
import { Child } from '../processes/child';
import type { Rush } from '../processes/givers';
import { elapsedMs, interleave, median } from '../statistics';

const ROUNDS = 5;
const GIFTS_PER_ROUND = 800;
const VIEWERS = 200;
const AT_ONCE = 32;

export async function measure(): Promise<Figure[]> {
  const app = new App();
  await app.start({ streamPollMs: 250 });
  const guest = await app.hostingGuest();
  const viewers = await fundedViewers(app, VIEWERS);
  await giveMany(viewers, [guest], VIEWERS);
  await app.socket({ key: (await app.overlay()).key });
  const bareUrl = await bareServer(viewers);
  const givers = new Child(new URL('../processes/givers.ts', import.meta.url));
  const tokens = viewers.map(({ token }) => token);

  /** The clock stops when the last gift is folded and pushed, not when it is accepted. */
  async function giftsPerSecond(url: string): Promise<number> {
    const rush: Rush = { url, guestId: guest.id, tokens, gifts: GIFTS_PER_ROUND, atOnce: AT_ONCE };
    const ms = await elapsedMs(() => givers.ask(rush).then(() => app.idle()));
    return (GIFTS_PER_ROUND / ms) * 1000;
  }
  const takers = {
    folded: () => giftsPerSecond(bareUrl),
    ovation: () => giftsPerSecond(`${app.url}/api/stars/send`),
    async alone() {
      await app.host.stream.pause();
      const rate = await giftsPerSecond(bareUrl);
      await app.host.stream.take();
      app.host.stream.resume();
      return rate;
    },
  };
  await takers.ovation();
  const samples = await interleave(ROUNDS, takers);

  const subject = median(samples.ovation);
  return [
    ratio(
      'Gifts with the fold, against a bare server with the fold',
      { subject, baseline: median(samples.folded) },
      'gifts/s',
      { atLeast: 0.5 },
    ),
    ratio(
      'Gifts with the fold, against a bare server without it',
      { subject, baseline: median(samples.alone) },
      'gifts/s',
      { atLeast: 0.5 },
    ),
  ];
}
