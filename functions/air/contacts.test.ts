import { textFilter } from './text-filter';

const { find } = textFilter({ words: [], links: 'mask' });
const found = (text: string) => find(text).map(({ start, end }) => text.slice(start, end));

test.each([
  'https://prizes.example/win',
  'prizes.example/win',
  'www.Prizes.Shop',
  'PRIZES.COM',
  'discord.gg/abc',
  'ｐｒｉｚｅｓ．ｃｏｍ',
  'pri\u200Bzes.c\u200Bom',
  'win@prizes.example',
  '202-555-0143',
  '(202) 555-0143',
  '202.555.0143',
  '2025550143',
  '555-0143',
  '+1 202 555 0143',
  '+44 20 7946 0958',
  '06 39 98 12 34',
  '030 23125 123',
  '612 345 678',
  '(11) 91234-5678',
  '０９０－１２３４－５６７８',
])('finds %s', (contact) => {
  expect(found(`😀 try ${contact}, now`)).toEqual([contact]);
  expect(found(`ここ${contact}です`)).toEqual([contact]);
});

test.each([
  'won 3-2, then 108-102',
  '21-19 21-17 21-15 21-12',
  '1999-2024',
  '2022 2023 2024',
  'on 2026-12-26 at 19:30',
  '26.12.2026 19:30',
  '19.30-21.00, or 1930-2100',
  '$1,250,000.50 or 125.000.500 €',
  '1 000 000 000 stars, 1000000000 stars',
  '+1000000',
  '500-1000 stars',
  '10 9 8 7 6 5 4 3 2 1',
  '3.14159265',
  '8888888888',
  'Great show.Love it',
  'wait...what, e.g. v1.2.3',
])('finds nothing in %j', (text) => expect(found(text)).toEqual([]));
