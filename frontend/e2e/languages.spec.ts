import type { Page } from '@playwright/test';
import { openObs } from './air/obs';
import { figure } from './support/figures';
import { expect, expectAccessible, signIn, test } from './support/fixtures';

const phone = { viewport: { width: 360, height: 740 } };

// Each show takes a tip, refunds 40% of it, and pays the guest 80% of the rest.
const SHOWS = [
  {
    locale: { currency: 'eur', language: 'de', timeZone: 'Europe/Berlin' },
    browser: 'de-DE',
    typed: '12,50',
    paidCents: 1_250,
    refundCents: 500,
    product: 'Trinkgeld für Ada',
    figures: { tip: '12,50 €', stars: '1.250', value: '7,50 €', share: '80 %', paid: '6,00 €' },
    tier: 'Applaus',
    history: [
      'Erstattung: 5,00 € eines Trinkgelds für Ada',
      '12,50 € Trinkgeld per Karte. 1.250 Sterne an Ada gesendet',
    ],
    labels: {
      amount: 'Betrag (EUR)',
      name: 'Dein Name',
      statements: 'Belege',
      value: 'Gegenwert',
      share: 'Anteil des Gastes',
      paid: 'Gezahlter Betrag \\(EUR\\)',
    },
  },
  {
    locale: { currency: 'jpy', language: 'ja', timeZone: 'Asia/Tokyo' },
    browser: 'ja-JP',
    typed: '¥2,500',
    paidCents: 2_500,
    refundCents: 1_000,
    product: 'Adaへのチップ',
    figures: { tip: '￥2,500', stars: '2,500', value: '￥1,500', share: '80%', paid: '￥1,200' },
    tier: '大喝采',
    history: [
      '返金：Adaへのチップのうち ￥1,000',
      'カードで ￥2,500 のチップ。Adaに 2,500 スターを送信',
    ],
    labels: {
      amount: '金額',
      name: 'お名前',
      statements: '支払明細',
      value: '換算額',
      share: 'ゲストの取り分',
      paid: '支払額（JPY）',
    },
  },
];

async function expectFullyWorded(page: Page, language: string): Promise<void> {
  await expect(page.locator('html')).toHaveAttribute('lang', language);
  const text = await page.locator('body').innerText();
  expect(text).not.toMatch(/\$|\b(the|stars?|you|your|and|to)\b|\b[a-z]+\.[a-z]+[A-Z]/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize()?.width,
  );
}

for (const { locale, browser, figures, labels, ...show } of SHOWS) {
  test(`a show in ${locale.currency} and ${locale.language} runs from a tip to a statement`, async ({
    app,
    newPage,
  }) => {
    const owner = await app.owner();
    await owner.api('PUT /api/settings/locale', { body: locale });
    const ada = await app.hostingGuest({ name: 'Ada', sharePercent: 80 });
    // The streaming machine's browser is English.
    const obs = await openObs(app, await newPage());
    await obs.linked();
    const viewer = await newPage({ ...phone, locale: browser });
    await signIn(viewer, await app.as('viewer', { name: 'Sam' }));

    await test.step('a viewer tips, and the overlay shows it', async () => {
      await viewer.goto(`/guest-donate?guest=${ada.id}`);
      await viewer.getByLabel(labels.amount).fill(show.typed);
      await viewer.getByLabel(labels.name).fill('Sam');
      await expectFullyWorded(viewer, locale.language);
      await viewer.locator('.tip-button').filter({ hasText: figures.tip }).click();
      await expect(viewer.getByRole('heading', { name: show.product })).toBeVisible();
      await viewer.getByRole('button', { name: /^Pay / }).click();

      await expect(obs.alert.locator('[data-amount]')).toHaveText(figures.stars);
      await expect(obs.alert).toContainText(show.tier);
      await expectFullyWorded(obs.page, locale.language);
      await expect(viewer.locator('.tip-summary')).toContainText(figures.stars);
      await expectFullyWorded(viewer, locale.language);
    });

    await test.step('part of it is refunded, and the history has both lines', async () => {
      const [{ session }] = app.host.stripe.checkouts.all();
      expect(session).toMatchObject({
        currency: locale.currency,
        amount_total: show.paidCents,
        locale: locale.language,
      });
      const params = { id: session.client_reference_id };
      await owner.api('POST /api/admin/orders/{id}/refund', {
        params,
        body: { amountCents: show.refundCents },
      });
      await app.idle();
      await viewer.goto('/history');
      await expect(viewer.locator('tbody tr')).toContainText(show.history);
      await expectFullyWorded(viewer, locale.language);
    });

    await test.step("a guest whose browser asks for no language on offer reads the show's", async () => {
      const params = { id: ada.id };
      await owner.api('POST /api/guests/{id}/clear-stars', { params, body: {} });
      const guest = await newPage({ ...phone, locale: 'fi-FI' });
      await guest.goto((await owner.api('POST /api/admin/guests/{id}/link', { params })).url);
      await guest.getByRole('tab', { name: labels.statements }).click();
      await guest.getByRole('table').getByRole('button').click();
      const statement = guest.getByRole('dialog');
      await expect(figure(statement, labels.value)).toHaveText(figures.value);
      await expect(figure(statement, labels.share)).toHaveText(figures.share);
      await expect(figure(statement, labels.paid)).toHaveText(figures.paid);
      await expectFullyWorded(guest, locale.language);
      expect(await owner.api('GET /api/admin/audit')).toMatchObject({ ok: true });
    });
  });
}

test('a reader switches language, and the producer renames stars', async ({ app, newPage }) => {
  await app.hostingGuest('Ada');
  const obs = await openObs(app, await newPage());
  await obs.linked();
  const page = await newPage({ locale: 'fr-FR' });
  const catalogs: string[] = [];
  page.on('request', (request) =>
    catalogs.push(...(/\w+-\w\w(?=-\w+\.json)/.exec(request.url()) ?? [])),
  );

  await test.step('the tip page fetches one catalog, and a switch keeps what was typed', async () => {
    await page.goto('/guest-donate');
    await page.getByLabel('Votre nom').fill('Sam');
    expect(catalogs).toEqual(['tip-fr']);
    await page.getByLabel('Langue').selectOption('Español');
    await expect(page.getByLabel('Tu nombre')).toHaveValue('Sam');
  });

  await test.step('staff screens stay in English', async () => {
    await signIn(page, await app.owner());
    await page.goto('/admin/test');
    await page.getByLabel('Name for one star').fill('rosa');
    await page.getByLabel('Name for several stars').fill('rosas');
    await page.getByLabel('Store subtitle').fill('Para el elenco');
    await page.getByRole('button', { name: 'Save Changes' }).click();
    await expect(page.getByText('Content saved successfully')).toBeVisible();
    await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  });

  await test.step('the store and the open overlay use the new name', async () => {
    await page.getByRole('link', { name: 'Buy Stars' }).click();
    await expect(page.getByRole('button', { name: 'Comprar 500 rosas' })).toBeVisible();
    await expect(page.getByText('Para el elenco')).toBeVisible();
    await expectAccessible(page);
    await expect(obs.root).toContainText('Scan to send rosas');
    await (await app.owner()).api('PUT /api/settings/locale', { body: { language: 'pt' } });
    await expect(obs.root).toContainText('Escaneie e envie rosas');
  });
});
