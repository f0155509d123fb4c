import escape from 'escape-html';
import type { IncomingMessage } from 'node:http';
import { readBody, refusal, type Reply } from '../http';
import type { StripeAccount } from './account';
import { formatAmount } from './amounts';
import type { Checkout } from './objects';

export const PAY_PAGE_PATH = '/__local/stripe/pay';

const style = `
  * { box-sizing: border-box }
  body { margin: 0; padding: 16px; min-height: 100dvh; display: grid; place-items: center;
    background: #f3f4f8; color: #1b1f2b; font: 16px/1.5 system-ui, sans-serif }
  main { width: 100%; max-width: 420px; padding: 28px; border-radius: 14px; background: #fff;
    box-shadow: 0 10px 40px #1b1f2b1f; overflow-wrap: anywhere }
  h1 { margin: 0; font-size: 18px; font-weight: 600 }
  p { margin: 4px 0; color: #505a6e }
  .notice { margin: 0 0 24px; padding: 10px 14px; border-radius: 8px; background: #fff4d6;
    color: #5c4300; font-size: 14px }
  .amount { margin: 8px 0 20px; color: inherit; font-size: 40px; font-weight: 700; line-height: 1.1 }
  .card { margin-bottom: 20px; padding: 12px 14px; border: 1px solid #d5d9e2; border-radius: 8px;
    display: flex; flex-wrap: wrap; justify-content: space-between; gap: 0 12px; font-size: 15px }
  form { display: grid; gap: 10px }
  button { min-height: 48px; border: 1px solid #7b8497; border-radius: 8px; background: #fff;
    color: inherit; font: inherit; font-weight: 600; cursor: pointer }
  label { display: grid; gap: 4px; margin-top: 12px; font-size: 14px }
  input { min-height: 44px; padding: 0 12px; border: 1px solid #7b8497; border-radius: 8px; font: inherit }
  button[value=paid], button.main { border-color: #3a3fc7; background: #3a3fc7; color: #fff }
  button:hover { filter: brightness(0.94) }
  a { display: block; margin-top: 10px; padding: 10px; color: #3a3fc7; text-align: center }
  :focus-visible { outline: 3px solid #3a3fc7; outline-offset: 2px }`;

/** The frame of every page that stands in for one of Stripe's. `notice` is HTML. */
export function standInPage(
  status: number,
  content: string,
  { title, notice }: { title: string; notice: string },
): Reply {
  const body = `<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>${title}</title>
  <link rel="icon" href="data:,">
  <style>${style}</style>
</head>
<body><main>
  <p class="notice">${notice}</p>
  ${content}
</main></body>
</html>`;
  const headers = { 'content-type': 'text/html; charset=utf-8', 'cache-control': 'no-store' };
  return { status, headers, body };
}

const page = (status: number, content: string): Reply =>
  standInPage(status, content, {
    title: 'Test checkout',
    notice: '<strong>Local stand-in for Stripe Checkout.</strong> No card is charged.',
  });

function successUrl({ session }: Checkout): string {
  return session.success_url?.replace('{CHECKOUT_SESSION_ID}', session.id) ?? '/';
}

function form({ product, session }: Checkout): Reply {
  const amount = formatAmount(session.amount_total ?? 0, session.currency ?? 'usd');
  return page(
    200,
    `<h1>${escape(product.name)}</h1>
  ${product.description ? `<p>${escape(product.description)}</p>` : ''}
  <p class="amount">${amount}</p>
  <p class="card"><span>Test card</span><span>4242 4242 4242 4242</span></p>
  <form method="post">
    <button name="outcome" value="paid">Pay ${amount}</button>
    <button name="outcome" value="declined">Decline the card</button>
  </form>
  <a href="${escape(session.cancel_url ?? '/')}">Cancel and go back</a>`,
  );
}

function ended(status: number, heading: string, backUrl: string): Reply {
  return page(status, `<h1>${heading}</h1><a href="${escape(backUrl)}">Go back</a>`);
}

export async function answerPayPage(
  account: StripeAccount,
  request: IncomingMessage,
  sessionId: string,
): Promise<Reply> {
  const outcome = new URLSearchParams((await readBody(request)).toString()).get('outcome');
  const checkout = account.find(sessionId);
  if (!checkout) return ended(404, 'There is no such checkout', '/');
  await account.expireOverdue([checkout]);
  const { status, cancel_url: cancelUrl } = checkout.session;
  if (status === 'expired') return ended(410, 'This checkout has expired', cancelUrl ?? '/');
  if (request.method !== 'POST') {
    return status === 'open'
      ? form(checkout)
      : ended(200, 'This checkout is already paid', successUrl(checkout));
  }

  if (outcome !== 'paid' && outcome !== 'declined') {
    throw refusal(400, 'bad_input', 'The form field outcome must be paid or declined.');
  }
  const declined = status === 'open' && outcome === 'declined';
  if (status === 'open' && !declined) await account.pay(sessionId);
  return {
    status: 303,
    headers: { location: declined ? (cancelUrl ?? '/') : successUrl(checkout) },
  };
}
