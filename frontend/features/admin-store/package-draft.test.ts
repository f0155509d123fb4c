import { speakInTest } from '../../../test/speak';
import { offerState } from './offer-window';
import { draftOf, readDraft } from './package-draft';

beforeAll(() => speakInTest('en'));

const typed = { ...draftOf(undefined), name: '  Big   night ', stars: '1,000', price: '$7,5' };

test('numbers are read as people type them', () => {
  expect(readDraft(typed).fields).toMatchObject({
    name: 'Big night',
    stars: 1_000,
    priceCents: 750,
  });
});

test('every fault is named at its field', () => {
  const { errors, fields } = readDraft({ ...typed, name: ' ', stars: '2.5', price: '0.49' });
  expect(fields).toBeUndefined();
  expect(errors).toMatchObject({
    name: 'Enter a name.',
    stars: 'Enter a whole number, such as 100.',
    price: 'The minimum is $0.50.',
  });
});

test.each([
  ['2027-03-01T20:00', 'The offer must end after it starts.'],
  ['0027-03-02T20:00', 'Enter the year with four digits, such as 2027.'],
  ['20277-03-02T20:00', 'Enter the year with four digits, such as 2027.'],
])('an offer from 1 March 2027 until %s is refused', (endsAt, error) => {
  const { errors } = readDraft({ ...typed, special: true, startsAt: '2027-03-01T20:00', endsAt });
  expect(errors.endsAt).toBe(error);
});

describe('a saved offer', () => {
  const window = { startsAt: '2027-03-01T20:00:30.000Z', endsAt: '2027-11-07T06:30:00.000Z' };
  const fields = {
    name: 'Finale',
    description: '',
    stars: 100,
    priceCents: 199,
    special: true,
    ...window,
  };
  const saved = { id: 'finale', ...fields };

  test('keeps its exact window through the form', () => {
    expect(readDraft(draftOf(saved), saved).fields).toEqual(fields);
  });

  test('loses its window when it stops being special', () => {
    const { fields } = readDraft({ ...draftOf(saved), special: false }, saved);
    expect(fields).toMatchObject({ startsAt: null, endsAt: null });
  });

  test('is on sale from its start until just before its end', () => {
    const [startMs, endMs] = [Date.parse(window.startsAt), Date.parse(window.endsAt)];
    const states = [startMs - 1, startMs, endMs - 1, endMs].map((ms) => offerState(saved, ms));
    expect(states).toEqual(['scheduled', 'on sale', 'on sale', 'ended']);
  });
});
