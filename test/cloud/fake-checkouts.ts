import qs from 'qs';
import { check, sessionCreate } from '../../infra/local/stripe/parameters';
import { checkKey, checkSession, newAccount } from '../../infra/local/stripe/standing';
import { expire, openCheckout } from '../../infra/local/stripe/transitions';

/** The local stand-in's rules for a checkout that nobody pays, in the mode of whichever key asks. */
export function fakeCheckouts() {
  const stripe = { standing: newAccount(), checkouts: [], tampering: {}, answer };

  function call(method, path, form, key) {
    checkKey(stripe.standing, key, true, `${method} ${path}`);
    const [, , resource, , id, action] = path.split('/');
    if (resource !== 'checkout') return { object: 'list', has_more: false, data: [] };
    if (id) {
      const checkout = stripe.checkouts.find(({ session }) => session.id === id);
      return action === 'expire' ? expire(checkout) : checkout.session;
    }
    const input = check(sessionCreate, qs.parse(form.toString()));
    checkSession(stripe.standing, input);
    const checkout = openCheckout(input, 'https://checkout.stripe.example');
    stripe.checkouts.push(checkout);
    return Object.assign(checkout.session, { livemode: key.includes('_live_') }, stripe.tampering);
  }

  /** The status and body of the reply. */
  function answer({ method, url }, form, key) {
    try {
      return [200, call(method, url.split('?')[0], form, key)];
    } catch ({ reply }) {
      return [reply.status, JSON.parse(reply.body)];
    }
  }
  return stripe;
}
