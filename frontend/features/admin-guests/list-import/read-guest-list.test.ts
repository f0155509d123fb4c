import { readFile } from 'node:fs/promises';
import fc from 'fast-check';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { limits } from '#shared/limits';
import { guessMapping, mappingUnder } from './columns';
import { readCsv } from './read-csv';
import { readGuestList } from './read-guest-list';
import { readSheets } from './read-sheets';
import { splitIntoBatches } from './split-into-batches';

const rowsOf = (text: string) => readCsv(new TextEncoder().encode(text));
const guess = (rows) => readGuestList(rows, guessMapping(rows));
const read = (text: string) => guess(rowsOf(text));
const names = ({ guests }) => guests.map(({ name }) => name);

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
    expect(read(text)).toEqual({
      guests,
      problems: [],
      passedOver: expect.any(Array),
      ignoredHeadings: [],
    });
  });

  test('joins first and last names, and says which columns it ignored', () => {
    expect(read('Surname,Phone,First name\nPark,555 0100,Jo')).toEqual({
      guests: [{ name: 'Jo Park', sharePercent: 100 }],
      problems: [],
      passedOver: [],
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
    ['Name,Email\n', 'No guests stand under the header on line 1.'],
    ['Jo Park,jo@example.com', 'No column is headed "Name". Choose the one'],
    ['Name\nJo\n"Kim\nLee', 'Line 3: a quotation mark (") is never closed.'],
    ['Name,Guest\nJo,Kim', 'Line 1: the columns "Name" and "Guest" mean the same.'],
    [`Name${'\nJo'.repeat(2_001)}`, 'This file has 2,001 rows. At most 2,000 guests'],
  ])('refuses a file that it cannot read (%#)', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  test.each(['latin1', 'utf16le'] as const)('says how to save a file that is in %s', (encoding) => {
    expect(() => readCsv(Buffer.from(`\uFEFF${plain}`, encoding))).toThrow('"CSV UTF-8"');
  });
});

describe('no row vanishes', () => {
  test.each([
    ['Guest,Role\nAda,Host\nGrace,Panelist\nAlan,Guest', ['Ada', 'Grace', 'Alan']],
    ['Guest,Reach by,Role\nAda,Phone,Host\nAlan,Email,Guest', ['Ada', 'Alan']],
    ['Name,Surname\nAnna,Rossi\nAnna,Bianchi', ['Anna Rossi', 'Anna Bianchi']],
    ['Name,First name\nRossi,Anna\nAnna Bianchi,Anna', ['Anna Rossi', 'Anna Bianchi']],
    ['Name,Last name\nAnna Rossi,Rossi\nCher,', ['Anna Rossi', 'Cher']],
    ['Display name,Surname\nDJ Anna,Rossi', ['DJ Anna']],
  ])('%j gives %j', (text, expected) => {
    const list = read(text);
    expect([names(list), list.problems, list.passedOver]).toEqual([expected, [], []]);
  });

  test('titles and repeated headers are listed', () => {
    expect(read('Season 3\nName,Email\nAda,\nNAME,email\nAlan,').passedOver).toEqual([
      'Line 1 is above the header: "Season 3"',
      'Line 4 repeats the header.',
    ]);
  });

  test('rows that may be one person or two are listed', () => {
    const list = read('Name,Email\nSam,\nsam,\nAda,agent@example.com\nAlan,agent@example.com');
    expect(list.problems).toEqual([
      'Line 3: "sam" is on line 2 too. If they are two people, give one an email.',
      'Line 5: "Alan" has the email of "Ada" on line 4. Change or remove one.',
    ]);
  });

  test('whatever the cells hold, every row but the header is accounted for', () => {
    const cell = fc.constantFrom('', 'Ada', 'Guest', 'Name', 'Email', 'Total', 'a@example.com');
    fc.assert(
      fc.property(fc.array(fc.array(cell, { maxLength: 3 })), (lines) => {
        const rows = rowsOf(['Guest,Role', 'Alan,Host', ...lines].join('\n'));
        const mapping = { ...guessMapping(rows), columns: ['name', 'email'] };
        fc.pre(mapping.header !== rows.at(-1));
        const { guests, problems, passedOver } = readGuestList(rows, mapping);
        expect(guests.length + problems.length + passedOver.length).toBe(rows.length - 1);
      }),
    );
  });
});

describe('address books', () => {
  test.each([
    [
      'Google',
      'First Name,Middle Name,Last Name,Phonetic First Name,Nickname,Organization Name,Photo,E-mail 1 - Label,E-mail 1 - Value,E-mail 2 - Label,E-mail 2 - Value',
      'Sam,,Lee,,,Acme,,* Home,a@example.com ::: c@example.com,Work,d@example.com',
      'Sam,,Lee,,,,,,,Work,b@example.com',
    ],
    [
      'Google, in its older form',
      'Name,Given Name,Additional Name,Family Name,Yomi Name,E-mail 1 - Type,E-mail 1 - Value',
      'Sam Lee,Sam,,Lee,,* Home,a@example.com',
      'Sam Lee,Sam,,Lee,,* Work,b@example.com',
    ],
    [
      'Outlook',
      'Title,First Name,Middle Name,Last Name,E-mail Address,E-mail Type,E-mail Display Name,E-mail 2 Address',
      'Dr,Sam,,Lee,a@example.com,SMTP,Sam Lee (a@example.com),c@example.com',
      ',Sam,,Lee,,,,b@example.com',
    ],
  ])('%s gives both people of one name, with their emails', (_, ...lines) => {
    expect(read(lines.join('\r\n')).guests).toMatchObject([
      { name: 'Sam Lee', email: 'a@example.com', hasNamesake: true },
      { name: 'Sam Lee', email: 'b@example.com', hasNamesake: true },
    ]);
  });
});

test('columns can be mapped by hand, with or without a header', () => {
  const rows = rowsOf('Ada;Host\nGrace;Panelist\nAlan;Guest');
  expect(() => guess(rows)).toThrow('Choose the one that holds names');
  expect(names(readGuestList(rows, { columns: ['name'] }))).toEqual(['Ada', 'Grace', 'Alan']);
  const underFirst = { ...mappingUnder(rows[0]), columns: [undefined, 'name'] };
  expect(names(readGuestList(rows, underFirst))).toEqual(['Panelist', 'Guest']);
});

describe('a workbook', () => {
  const panel = () => readFile('test/fixtures/guests/panel.xlsx');
  const open = (bytes, name = 'Panel.XLSX') => readSheets(new File([bytes], name));

  async function withNotes(change: (xml: string) => string) {
    const parts = unzipSync(await panel());
    const path = 'xl/worksheets/sheet1.xml';
    return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path]))) }, { level: 1 });
  }

  test('is read from the sheet with a header, with percentages and row numbers as shown', async () => {
    const sheets = await open(await panel());
    expect(sheets.map(({ name }) => name)).toEqual(['Panel', 'Notes']);
    expect(guess(sheets[0].rows)).toMatchObject({
      guests: [
        { name: 'Anna Rossi', email: 'rossi@example.com', sharePercent: 70 },
        { name: 'Anna Bianchi', sharePercent: 100 },
      ],
      problems: ['Line 6: "zoe@" is not a valid email address.'],
    });
  });

  test('is refused if it unpacks to too much, or spans too many cells', async () => {
    for (const change of [
      (xml) => xml + ' '.repeat(limits.workbookUnpackedBytes),
      (xml) => xml.replace('<row r="1"', '<row r="99999"').replace('<c r="A1"', '<c r="XFD99999"'),
    ]) {
      await expect(open(await withNotes(change))).rejects.toThrow('too large to open');
    }
  });

  test('is refused if it is cut off, as is an empty file', async () => {
    await expect(open((await panel()).subarray(0, 2_000))).rejects.toThrow('damaged');
    await expect(open('\n \n', 'guests.csv')).rejects.toThrow('This file is empty.');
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
