import escape from 'escape-html';
import type { IncomingMessage } from 'node:http';
import { readBody, type Reply } from '../http';
import type { Connect } from './connect';
import { standInPage } from './pay-page';

export const ONBOARDING_PATH = '/__local/stripe/onboard';

const page = (status: number, content: string): Reply =>
  standInPage(status, content, {
    title: 'Test onboarding',
    notice: "<strong>Local stand-in for Stripe's onboarding.</strong> No account is opened.",
  });

const goTo = (location: string): Reply => ({ status: 303, headers: { location } });

/** A link opens once and for five minutes. After that it leads to its `refresh_url`, as Stripe's does. */
export async function answerOnboardingPage(
  connect: Connect,
  request: IncomingMessage,
  token: string,
): Promise<Reply> {
  const form = new URLSearchParams((await readBody(request)).toString());
  const isThis = (each: { token: string }): boolean => each.token === token;
  const recipient = connect.recipients.all().find(({ links }) => links.some(isThis));
  const link = recipient?.links.find(isThis);
  if (!recipient || !link) return page(404, '<h1>There is no such link</h1>');

  if (request.method === 'POST') {
    const outcome = form.get('outcome');
    if (outcome === 'active' || outcome === 'pending')
      await connect.setStage(recipient.account.id, outcome, form.get('name') || undefined);
    return goTo(link.back);
  }
  if (link.used || link.expiresAtMs < Date.now()) return goTo(link.refresh);
  link.used = true;
  await connect.save(recipient);

  const { display_name: name = '', contact_email: email = '' } = recipient.account;
  return page(
    200,
    `<h1>Set up payouts</h1>
  <p>${escape(email)}, ${escape(recipient.country)}</p>
  <form method="post">
    <label>Legal name <input name="name" value="${escape(name)}" maxlength="200"></label>
    <p class="card"><span>Test bank account</span><span>000123456789</span></p>
    <button name="outcome" value="active" class="main">Finish</button>
    <button name="outcome" value="pending">Finish, and wait for Stripe's checks</button>
  </form>
  <a href="${escape(link.back)}">Leave it for later</a>`,
  );
}
