import { searchForm } from '#shared/text';
import type { Attempt } from '../base/attempt';
import { idFrom, now, randomKey } from '../base/ids';
import { conflict, notFound } from '../base/refusal';
import { placeholder } from '../people/on-air-name';
import { existingUser } from '../people/users';
import { announce } from '../services/bus';
import { assertOwedNothing } from '../shows/delete-guest';
import { leaveShow } from '../shows/lineup';
import { activity } from '../store/entities/activity';
import { entrySlot, type Account } from '../store/entities/entries';
import { erasureSlot, type ErasureRun, type Traces } from '../store/entities/erasures';
import { guestSlot, slugSlot } from '../store/entities/guests';
import { jobSlot, type StoredJob } from '../store/entities/jobs';
import { orderSlot } from '../store/entities/orders';
import { outsideAccount } from '../store/entities/outside-tips';
import { payeeSlot } from '../store/entities/payees';
import { once } from '../store/entities/receipts';
import { listStatements } from '../store/entities/statements';
import { userSlot, type UserProfile } from '../store/entities/users';
import type { Transaction } from '../store/transaction';
import { blankGuest } from './erase-guest';
import { wakeErasure } from './wake';

export function erasureJob({ jobId, startedAt }: ErasureRun): StoredJob {
  const unmeasured = { search: '', progress: 0, total: 0 };
  return { id: jobId, kind: 'erasure', status: 'running', startedAt, ...unmeasured };
}

interface Call {
  caller: UserProfile;
  attempt: Attempt;
  params: { id: string };
}

/** `begin` may refuse. It blanks the person's own item, and returns what that knew of them. */
async function start(
  { caller, attempt }: Call,
  subject: Account,
  whom: string,
  begin: (tx: Transaction) => Promise<Partial<Traces>>,
): Promise<{ job: StoredJob }> {
  const job = await once(attempt, async (tx) => {
    const known = await tx.read(erasureSlot(subject));
    if (known?.run) return erasureJob(known.run);

    const none = { names: [], staffNames: [], senderIds: [], pictures: [], jobIds: [] };
    const traces = { ...none, accounts: [subject], ...(await begin(tx)) };
    const at = now();
    const progress = { dueAt: at, failures: 0, pass: 0, changedInPass: 0, changedAt: at };
    const run = { jobId: attempt.id, startedAt: at, traces, salt: randomKey(), ...progress };
    tx.save(erasureSlot(subject), { subject, at: known?.at ?? at, run });
    tx.add(activity(caller, 'roles', `Erased ${whom}`));
    return tx.save(jobSlot(run.jobId), erasureJob(run));
  });
  await wakeErasure(subject);
  return { job };
}

/** The wallet, its stars and any ban stay with the account, which can still sign in. */
export function eraseViewer(call: Call): Promise<{ job: StoredJob }> {
  const clerkId = call.params.id;
  return start(call, `user:${clerkId}`, `the viewer ${clerkId}`, async (tx) => {
    const { username, accountName, role, createdAt, counted } = existingUser(
      await tx.read(userSlot(clerkId)),
    );
    if (role !== 'viewer')
      throw conflict('is_staff', `${username} has the ${role} role. Make them a viewer first.`);
    tx.save(userSlot(clerkId), {
      clerkId,
      username: placeholder(clerkId),
      fullName: null,
      primaryEmailAddress: null,
      emailVerified: false,
      imageUrl: null,
      role,
      createdAt,
      counted,
      refreshedAt: now(),
      erasedAt: now(),
    });
    return { names: [username, accountName ?? username], senderIds: [idFrom('user', clerkId)] };
  });
}

export function eraseTipper(call: Call): Promise<{ job: StoredJob }> {
  const { id } = call.params;
  return start(call, `order:${id}`, `the tipper of order ${id}`, async (tx) => {
    const order = await tx.read(orderSlot(id));
    if (!order) throw notFound('That order');
    if (order.sale.kind !== 'tip')
      throw conflict('not_a_tip', 'A viewer bought stars with this order. Erase that viewer.');
    const { name, senderId } = order.sale.note;
    return { senderIds: [senderId], tippedAs: searchForm(name) };
  });
}

export function eraseOutsideTipper(call: Call): Promise<{ job: StoredJob }> {
  const { id } = call.params;
  return start(call, outsideAccount(id), `the sender of outside tip ${id}`, async (tx) => {
    const tip = await tx.read(entrySlot(outsideAccount(id), id));
    if (!tip?.note) throw notFound('That outside tip');
    return { senderIds: [tip.note.senderId] };
  });
}

/** Also deletes the guest, unless that was done before. */
export async function eraseGuest(call: Call): Promise<{ job: StoredJob }> {
  const { id } = call.params;
  const reply = await start(call, `guest:${id}`, `the guest ${id}`, async (tx) => {
    const [guest, payee] = await tx.readAll([guestSlot(id), payeeSlot(id)]);
    if (!guest) throw notFound('That guest');
    const { name, avatarUrl, slug, deletedAt, formerNames = [], formerPictures = [] } = guest;
    await assertOwedNothing(tx, guest);
    // A transfer that fails gives the stars back.
    if ((await listStatements(id)).some(({ transfer }) => transfer?.status === 'sending'))
      throw conflict(
        'transfer_sending',
        `A transfer to ${name} is on its way. Wait until it is paid.`,
      );

    await leaveShow(tx, id);
    if (payee) tx.remove(payeeSlot(id));
    if (slug && (await tx.read(slugSlot(slug))) === id) tx.remove(slugSlot(slug));
    tx.save(guestSlot(id), { ...guest, ...blankGuest(id), deletedAt: deletedAt ?? now() });
    return { names: [name, ...formerNames], pictures: [avatarUrl ?? [], formerPictures].flat() };
  });
  await announce({ topic: 'lineup' });
  return reply;
}
