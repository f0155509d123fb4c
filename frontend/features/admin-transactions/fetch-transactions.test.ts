import { fetchTransactions } from './fetch-transactions';

afterEach(() => jest.restoreAllMocks());

test('a search that is cut into parts gives all of its rows and the last total', async () => {
  const parts = [
    { transactions: [{ id: 'a' }], pagination: { total: 1 }, resume: '1:a' },
    { transactions: [], pagination: { total: 1 }, resume: '1:m' },
    { transactions: [{ id: 'z' }], pagination: { total: 2 } },
  ];
  const fetch = jest.spyOn(globalThis, 'fetch');
  fetch.mockImplementation(async () => Response.json(parts.shift()));

  const query = { page: 1, limit: 10, search: 'zoe' };
  expect(await fetchTransactions(query, new AbortController().signal)).toEqual({
    transactions: [{ id: 'a' }, { id: 'z' }],
    total: 2,
  });
  const sent = fetch.mock.calls.map(([url]) => new URLSearchParams(url).get('resume'));
  expect(sent).toEqual([null, '1:a', '1:m']);
});
