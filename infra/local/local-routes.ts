import type { IncomingMessage } from 'node:http';
import * as z from 'zod';
import type { ClerkAccounts } from './clerk/accounts';
import { json, readBody, Refusal, refusal, type Reply } from './http';
import type { StripeAccount } from './stripe/account';
import { answerOnboardingPage, ONBOARDING_PATH } from './stripe/onboarding-page';
import { answerPayPage, PAY_PAGE_PATH } from './stripe/pay-page';

const person = z.object({
  email: z.string().trim().pipe(z.email('Enter an email address, such as ada@example.com.')),
  name: z.string().max(500).nullish(),
});
const order = z.object({ orderId: z.string() });
const amountCents = z.int().positive().optional();

async function input<Schema extends z.ZodType>(
  request: IncomingMessage,
  schema: Schema,
): Promise<z.infer<Schema>> {
  const text = (await readBody(request)).toString();
  try {
    return schema.parse(JSON.parse(text));
  } catch (error) {
    const issue = error instanceof z.ZodError ? error.issues[0] : undefined;
    const cause = issue ? `${issue.path.join('.')}: ${issue.message}` : 'The body is not JSON.';
    throw refusal(400, 'bad_input', cause);
  }
}

async function controlStripe(
  stripe: StripeAccount,
  request: IncomingMessage,
  action: string,
): Promise<object> {
  if (action === 'refund') {
    const body = await input(request, order.extend({ amountCents }));
    await stripe.refund(body.orderId, body.amountCents);
  } else if (action === 'reverse-transfer') {
    const body = await input(request, z.object({ guestId: z.string(), amountCents }));
    await stripe.connect.reverse(body.guestId, body.amountCents);
  } else if (action === 'dispute') {
    const body = await input(request, order.extend({ status: z.string().min(1), amountCents }));
    await stripe.dispute(body.orderId, body.status, body.amountCents);
  } else {
    return { ok: true, events: await stripe.resend((await input(request, order)).orderId) };
  }
  return { ok: true };
}

/** Stripe's errors nest their sentence, and the app's do not. */
function flatten(error: unknown): never {
  const nested = error instanceof Refusal && JSON.parse(error.message).error.message;
  throw nested ? refusal(error.reply.status, 'refused_by_stripe', nested) : error;
}

/** The routes for tests and scripts. Those of a vendor exist only while its stand-in plays it. */
export async function answerLocalRoute(
  { stripe, clerk }: { stripe?: StripeAccount; clerk?: ClerkAccounts },
  request: IncomingMessage,
  { pathname, origin }: URL,
): Promise<Reply> {
  const posts = request.method === 'POST';
  if (posts && (request.headers.origin ?? origin) !== origin) {
    throw refusal(403, 'forbidden', "Other sites' pages may not call the local host's routes.");
  }
  if (clerk && posts && pathname === '/__local/token') {
    const { email, name } = await input(request, person);
    const { id } = await clerk.signIn({ email, name: name ?? undefined });
    return json(200, { token: clerk.token(id) });
  }
  if (stripe && pathname.startsWith(`${PAY_PAGE_PATH}/`)) {
    return answerPayPage(stripe, request, pathname.slice(PAY_PAGE_PATH.length + 1));
  }
  if (stripe && pathname.startsWith(`${ONBOARDING_PATH}/`)) {
    const token = pathname.slice(ONBOARDING_PATH.length + 1);
    return answerOnboardingPage(stripe.connect, request, token);
  }
  const action = /^\/__local\/stripe\/(refund|dispute|resend|reverse-transfer)$/.exec(
    pathname,
  )?.[1];
  if (stripe && posts && action) {
    return json(200, await controlStripe(stripe, request, action).catch(flatten));
  }
  throw refusal(404, 'not_found', `The local host has no ${request.method} ${pathname}.`);
}
