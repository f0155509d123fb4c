import fc from 'fast-check';
import { lettersOf } from './letters';
import { textFilter } from './text-filter';

const { mask, find } = textFilter({
  links: 'mask',
  words: ['spam', 'ass', 'bad word', '100%', 'a/b', 'спам', 'バカ', 'idiot', '88', 'turnip', 'god'],
});

test.each([
  ['SPAM!', '****!'],
  ['sp\u200Bam', '****'],
  ['s\u00ADpam\uFE0F', '****'],
  ['spám', '****'],
  ['sp\u05C4a\u0951m\u0610', '****'],
  ['you\u3164spam\uFFA0lover', 'you\u3164****\uFFA0lover'],
  ['sp\u3164am', '****'],
  ['bad\u2800word', '********'],
  ['s\u0337p\u0337a\u0337m\u0337', '****'],
  ['ѕрам', '****'],
  ['ＳＰＡＭ', '****'],
  ['𝓼𝓹𝓪𝓶', '****'],
  ['ⓢⓟⓐⓜ', '****'],
  ['sp4m and $pam', '**** and ****'],
  ['ıdıot 1d1ot', '***** *****'],
  ['a BAD \n word here', 'a ********** here'],
  ['sure, 100%, a/b', 'sure, ****, ***'],
  ['СПАМ', '****'],
  ['このバカやろう', 'この**やろう'],
  ['😀spam😀', '😀****😀'],
  ['"spam"_spam-spam', '"****"_****-****'],
  ['room 88', 'room **'],
  ['t u r n i p', '***********'],
  ['what a t.u.r.n.i.p!', 'what a ***********!'],
  ['a t - u - r - n - 1 - p', `a ${'*'.repeat(21)}`],
  ['you a s s', 'you *****'],
  ['b a d w o r d', '*************'],
  ['turrrnip tturnipp', '******** ********'],
  ['aaasssss', '********'],
  ['Turnip99 and 99turnip', '******99 and 99******'],
  ['!!!idiot!!!', '!!!*****!!!'],
])('masks %j', (text, masked) => expect(mask(text)).toBe(masked));

test.each([
  'a classic pass',
  'spammer',
  'assist',
  'cl\u200Bass',
  'class',
  '455',
  'bad words',
  '1988',
  'ハカ',
  'assé',
  'c l a s s',
  'cl4ss',
  'class99',
  'ass1st',
  'as soon as',
  'good',
  'turn i pod',
  '4 5 5',
  '8-8',
  '888',
])('leaves %j alone', (text) => expect(mask(text)).toBe(text));

test('says where a match stands in the text as typed', () => {
  expect(find('😀 sp\u200Bam')).toEqual([{ start: 3, end: 8 }]);
});

test('a word is caught wherever invisible characters are put in it', () => {
  const invisible = fc.string({
    unit: fc.constantFrom('\u200B', '\u200D', '\u2060', '\u0301', '\uFEFF'),
    maxLength: 3,
  });
  fc.assert(
    fc.property(fc.tuple(invisible, invisible, invisible), ([a, b, c]) => {
      expect(mask(`no s${a}p${b}a${c}m here`)).toBe('no **** here');
    }),
    { seed: 1 },
  );
});

test('no character gives the filter more than three letters to read', () => {
  expect(lettersOf('ﷺ'.repeat(500))).toHaveLength(500);
  const longest = Array.from({ length: 0x20000 }, (_, point) => String.fromCodePoint(point))
    .filter((character) => character.normalize('NFKD').length > 3)
    .map((character) => lettersOf(character).length);
  expect(Math.max(...longest)).toBeLessThanOrEqual(3);
});
