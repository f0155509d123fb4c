import type { Alert } from '#shared/contracts/overlay';
import { walkPending } from '#functions/store/entities/moderation';
import { mostLostStars, type Sent } from './air-model';
import { giftOfAlert, giftOfPending } from './air-operations';
import type { World } from './world';

function problemOf({ air }: World, alert: Alert, sent: Sent | undefined): string | undefined {
  if (!sent || ('paid' in sent.given && !sent.given.paid)) return 'is of no gift';
  const { given, shows } = sent;
  if (air.seqs.has(given.id)) return "is its gift's second";
  if (!air.isApproved(sent, alert.message)) return 'aired unapproved';
  if (alert.anonymous !== sent.anonymous || (sent.anonymous && alert.name !== 'Anonymous'))
    return 'names the wrong sender';
  const show = air.shows.findLastIndex(({ afterSeq }) => alert.seq > afterSeq);
  if (show < shows[0] || show > shows[1]) return 'aired in another show';
  // A gift that was partly refunded or taken back while it waited airs with what is left.
  const mayHaveWaited = air.verdicts.has(given.id) || (!sent.message && air.isNameApproved(sent));
  const least = given.stars - (mayHaveWaited ? mostLostStars(given) : 0);
  const isRight = least <= alert.stars && alert.stars <= given.stars;
  return isRight ? undefined : `has ${alert.stars} stars, the model ${given.stars}`;
}

async function compareNewAlerts(world: World): Promise<void> {
  const { air, owner, overlayKey: key, problems } = world;
  for (let more = true; more && problems.length === 0;) {
    const query = { key, after: air.seqs.size };
    const page = await owner.api('GET /api/overlay/alerts', { query });
    for (const alert of page.alerts) {
      world.differ('An alert number', alert.seq, air.seqs.size + 1);
      const problem = problemOf(world, alert, air.sent.get(giftOfAlert(alert)));
      if (problem) problems.push(`Alert ${alert.seq} ${problem}.`);
      air.seqs.set(giftOfAlert(alert), alert.seq);
    }
    ({ more } = page);
  }
}

/** A ban withdraws its sender's alerts so far, and they get no other until it is lifted. */
function isAiredBanned({ air }: World, sent: Sent, seq: number): boolean {
  return air
    .bansOn(sent)
    .some(
      ({ controls, lifted }) =>
        seq > controls.clearedThroughSeq &&
        seq <= (lifted?.afterSeq ?? Infinity) &&
        !controls.droppedSeqs.includes(seq),
    );
}

/** Moderators get only the oldest of a long queue, so the rest is read from the table. */
async function pendingGifts({ owner }: World): Promise<Set<string>> {
  const { pendingEmits, more } = await owner.api('GET /api/monitor/pending');
  const gifts = new Set(pendingEmits.map(giftOfPending));
  const last = pendingEmits.at(-1);
  if (more && last) for await (const each of walkPending(last.id)) gifts.add(giftOfPending(each));
  return gifts;
}

/** Compares the feed's new alerts, and the gifts of the shows from this one on. */
export async function compareAir(world: World, firstShow: number): Promise<void> {
  const { air, problems } = world;
  await compareNewAlerts(world);
  if (problems.length > 0) return;
  const pending = await pendingGifts(world);

  for (const sent of air.gifts().filter(({ shows }) => shows[1] >= firstShow)) {
    const { id } = sent.given;
    const seq = air.seqs.get(id);
    if (seq && isAiredBanned(world, sent, seq)) problems.push(`Alert ${seq} is a banned sender's.`);
    // An earlier show's gift may have been folded only after the next had started.
    const isLive = sent.shows[0] === air.shows.length - 1;
    if (!seq && isLive && !air.mayBeOffAir(sent, pending.has(id)))
      problems.push(`Gift ${id} has no alert: ${JSON.stringify(sent)}`);
  }
}
