import { readGuestList } from './read-guest-list';
import { splitIntoBatches } from './split-into-batches';

const read = (text: string) => readGuestList(new TextEncoder().encode(text));

const plain = [
  'Name,Email,Avatar URL,Share',
  'Zoë Müller,zoe@example.com,https://example.com/zoe.png,70',
  '"Okafor, Ada",,,',
].join('\n');
const semicolons = [
  'Name;Email;Avatar URL;Share',
  'Zoë Müller;zoe@example.com;https://example.com/zoe.png;70,0',
  'Okafor, Ada;;;',
].join('\n');

const guests = [
  {
    name: 'Zoë Müller',
    email: 'zoe@example.com',
    avatarUrl: 'https://example.com/zoe.png',
    sharePercent: 70,
  },
  { name: 'Okafor, Ada', sharePercent: 100 },
];

describe('a guest list as spreadsheets save it', () => {
  test.each([
    ['commas', plain],
    ['semicolons', semicolons],
    ['tabs', semicolons.replaceAll(';', '\t')],
    ['a byte-order mark', `\uFEFF${plain}`],
    ['a sep= line', `sep=;\r\n${semicolons}`],
    ['Windows line ends', `${plain.replaceAll('\n', '\r\n')}\r\n`],
    ['empty rows', `\n${plain.replaceAll('\n', '\n,,,\n\n')}\n , ,,\n`],
    ['a title above the header', `Guests\nSeason 3, "final" list;;\n\n${semicolons}`],
    ['other headings', plain.replace(/.*/, ' GUEST  NAME ,E-mail address,avatar_url,Share (%)')],
    ['a percent sign and capitals', plain.replace(',70', ', 70 %').replace('zoe@', 'ZOE@')],
    ['a repeated header', plain.replace('\n"', '\nName,Email,Avatar URL,Share\n"')],
  ])('gives the same guests with %s', (_, text) => {
    expect(read(text)).toEqual({ guests, problems: [], ignoredHeadings: [] });
  });

  test('joins first and last names, and says which columns it ignored', () => {
    expect(read('Surname,Phone,First name\nPark,555 0100,Jo')).toEqual({
      guests: [{ name: 'Jo Park', sharePercent: 100 }],
      problems: [],
      ignoredHeadings: ['Phone'],
    });
  });

  test('keeps a comma in a name when names are the only column', () => {
    expect(read('Guests\nName\nOkafor, Ada').guests).toEqual([guests[1]]);
  });

  test('leaves out bad rows, naming the line and the cause of each', () => {
    const list = read(
      [
        'Title',
        '',
        'Name,Email,Photo,Share',
        '"Jo\nPark",,,',
        ',kim@example.com,,',
        'Lee,lee@example,,',
        'Max,,max.png,',
        'Noor,,,0.7',
        'Okafor, Ada,ada@example.com,,50',
        'Total,,,',
      ].join('\r\n'),
    );
    expect(list.guests.map(({ name }) => name)).toEqual(['Jo Park']);
    expect(list.problems).toEqual([
      'Line 6: Guest name is required.',
      'Line 7: "lee@example" is not a valid email address.',
      'Line 8: The image address must start with https://.',
      'Line 9: The share "0.7" must be a whole number from 0 to 100.',
      expect.stringMatching(/^Line 10: There are more values than headings/),
      `Line 11: "Total" does not look like a guest's name.`,
    ]);
  });

  test.each([
    ['\n \n', 'This file is empty.'],
    ['Name,Email\n', 'No guests stand under the header on line 1.'],
    ['Jo Park,jo@example.com', 'No column is headed "Name". The file starts with "Jo Park,jo@'],
    ['Name\nJo\n"Kim\nLee', 'Line 3: a quotation mark (") is never closed.'],
    ['Name,Guest\nJo,Kim', 'Line 1: the columns "Name" and "Guest" mean the same.'],
    [`Name${'\nJo'.repeat(2_001)}`, 'This file has 2,001 rows. At most 2,000 guests'],
  ])('refuses a file that it cannot read (%#)', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test.each(['latin1', 'utf16le'] as const)('says how to save a file that is in %s', (encoding) => {
    expect(() => readGuestList(Buffer.from(`\uFEFF${plain}`, encoding))).toThrow('"CSV UTF-8"');
  });
});

describe('import calls', () => {
  test('hold at most 200 guests', () => {
    const batches = splitIntoBatches(Array.from({ length: 450 }, () => guests[1]));
    expect(batches.map((batch) => batch.length)).toEqual([200, 200, 50]);
  });

  test('stay within the size of a request when avatar addresses are long', () => {
    const long = Array.from({ length: 100 }, (_, n) => ({ n, avatarUrl: 'x'.repeat(2_000) }));
    const batches = splitIntoBatches(long);
    expect(batches.flat()).toEqual(long);
    for (const batch of batches) {
      expect(JSON.stringify({ guests: batch, preview: true }).length).toBeLessThan(64 * 1024);
    }
  });
});
