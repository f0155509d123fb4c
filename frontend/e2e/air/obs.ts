import jsQR from 'jsqr';
import { readFile } from 'node:fs/promises';
import { PNG } from 'pngjs';
import { expect } from '../support/fixtures';

export const SMALL_SOURCE = { viewport: { width: 640, height: 360 } };

/** Reports each alert and combo as it is drawn, across reloads. Runs in the page. */
function reportShowings() {
  const pageId = Math.random();
  const ids = new WeakMap();
  let count = 0;
  new MutationObserver(() => {
    for (const element of document.querySelectorAll('[data-alert], [data-combo]')) {
      const known = ids.get(element) ?? { id: `${pageId} ${++count}` };
      const { seq, kind, guestId, stars, count: gifts = '1' } = element.dataset;
      if (known.gifts === gifts) continue;
      ids.set(element, { ...known, gifts });
      const message = element.querySelector('[data-message]')?.textContent ?? '';
      const name = element.querySelector('[data-name]').textContent;
      const numbers = { seq: +seq, stars: +stars, gifts: +gifts };
      window.noteShowing(known.id, { ...numbers, kind, guestId, name, message });
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: ['data-count'] });
}

/** Opens the overlay as a browser source does, and keeps a record of what its audience sees. */
export async function openObs(app, page, query = '') {
  const showings = new Map();
  await page.exposeFunction('noteShowing', (id, showing) => void showings.set(id, showing));
  await page.addInitScript(reportShowings);
  await page.goto((await app.overlay()).url + query);

  const root = page.locator('[data-overlay]');
  const obs = {
    page,
    root,
    alert: page.locator('[data-alert]'),
    combos: page.locator('[data-combo]'),
    card: (guest) => page.locator(`[data-guest-card="${guest.id}"]`),
    seen: () => [...showings.values()],
    messages: () => obs.seen().flatMap(({ message }) => message || []),
    giftsSeen: () => obs.seen().reduce((sum, { gifts }) => sum + gifts, 0),
    linked: (link = 'socket') => expect(root).toHaveAttribute('data-link', link),
    async drained() {
      const idle = '[data-overlay][data-waiting="0"]:not(:has([data-alert], [data-combo]))';
      await expect(page.locator(idle)).toBeAttached();
    },
  };
  return obs;
}

/** A show with one guest and a fan with a full wallet. */
export async function startShow(app, { alertMs = 1_000 } = {}) {
  const owner = await app.owner();
  const guest = await app.hostingGuest('Maya Chen');
  const fan = await app.as('viewer', { name: 'Ada Lovelace', stars: 1_000_000 });
  const body = { notificationDuration: alertMs };
  await owner.api('PUT /api/settings/donation-overlay', { body });
  return {
    owner,
    guest,
    fan,
    give: (message, fields = {}, sender = fan) =>
      sender.api('POST /api/stars/send', {
        body: { guestId: guest.id, stars: 10, message, ...fields },
      }),
    control: (action) => owner.api('POST /api/monitor/air/{action}', { params: { action } }),
  };
}

export async function uploadMedia(app, kind, fileName) {
  const owner = await app.owner();
  const bytes = await readFile(
    new URL(`../../../test/fixtures/media/${fileName}`, import.meta.url),
  );
  const upload = await owner.api('POST /api/uploads', {
    body: { kind, fileName, size: bytes.length },
  });
  await app.fetch(upload.url, { method: 'PUT', headers: upload.headers, body: bytes });
  const call = kind === 'video' ? 'POST /api/videos' : 'POST /api/notification-sounds';
  return (await owner.api(call, { body: { uploadId: upload.uploadId } }))[kind];
}

export async function pixelsOf(target) {
  return PNG.sync.read(await target.screenshot({ omitBackground: true, animations: 'disabled' }));
}

/** What a phone's camera reads from a screenshot of the page or of one element. */
export async function scan(target) {
  const { data, width, height } = await pixelsOf(target);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

export function contains(outer, inner) {
  return (
    inner.x >= outer.x - 1 &&
    inner.y >= outer.y - 1 &&
    inner.x + inner.width <= outer.x + outer.width + 1 &&
    inner.y + inner.height <= outer.y + outer.height + 1
  );
}
