import { voiceOf } from '../chat/voice';
import { discordBody, eventLine, giftLines } from './discord';
import { planAfter } from './retry-plan';

const voice = voiceOf('en', { singular: '', plural: '' });
const gift = { name: 'Zoë', guestName: 'Ada', stars: 1_500, message: '', anonymous: false };

test('a gift reads as a line, in the language of the show', () => {
  expect(giftLines([{ ...gift, message: 'Bravo' }], voice)).toEqual([
    '⭐ **Zoë** → **Ada** · 1\\,500 stars\n> Bravo',
  ]);
  const german = voiceOf('de', { singular: '', plural: '' });
  expect(giftLines([{ ...gift, stars: 1, anonymous: true, recipient: 'panel' }], german)).toEqual([
    '⭐ **Anonym** → **die ganze Runde** · 1 Stern',
  ]);
});

test("a viewer's text can mention nobody, format nothing and begin no line", () => {
  const text = '@everyone <@&1> **b** `c` ||s|| [a](https://example.com)\n# big\\';
  const body = JSON.parse(
    discordBody(giftLines([{ ...gift, name: '*@here', message: text }], voice)),
  );
  expect(body).toMatchObject({ allowed_mentions: { parse: [] }, flags: 4 });
  expect(body.content).not.toMatch(/@(everyone|here|&)/);
  const [, quoted, ...more] = body.content.split('\n');
  expect([quoted.slice(2).replace(/\\./g, ''), more]).toEqual([
    expect.stringMatching(/^[a-z\d \u200B]+$/),
    [],
  ]);
  expect(quoted.replace(/\\(.)|\u200B/g, '$1')).toBe(`> ${text.replace('\n', ' ')}`);
});

test("gifts share a message as far as Discord's 2,000 characters go, and one always fits", () => {
  const worst = {
    ...gift,
    name: '@'.repeat(99),
    guestName: '@'.repeat(99),
    message: '@'.repeat(2_000),
  };
  expect(giftLines([worst, worst, gift], voice)).toHaveLength(1);
  expect(giftLines(Array(20).fill(gift), voice)).toHaveLength(20);
});

test("a round's end names the winner and the standings", () => {
  const sides = [
    { name: 'Ada', stars: 5 },
    { name: 'Ben', stars: 9 },
  ];
  expect(eventLine({ type: 'round.ended', data: { sides, winner: 1 } }, voice)).toBe(
    '🏆 **Ben** wins!\n> Ben: 9\n> Ada: 5',
  );
});

test('a deleted Discord webhook is turned off at once, and an empty bucket is waited for', () => {
  const answer = (status, waitMs = 0) => ({ ok: status < 300, status, text: '', waitMs });
  expect(planAfter(answer(404), 0, true).offReason).toMatch(/gone/);
  expect(planAfter(answer(404), 0, false)).toEqual({
    outcome: 'failed',
    failures: 1,
    waitMs: 1_000,
  });
  expect(planAfter(answer(410), 0, false).offReason).toMatch(/gone/);
  expect(planAfter(answer(200, 1_500), 0, true)).toMatchObject({ waitMs: 1_500 });
});
