import { batchFiles } from './batch-files';

const ada = { id: 'a1', name: '=King, Ada', email: 'ada@example.com', amountCents: 123_405 };

test("PayPal's file has no header, and its six columns in order", () => {
  expect(batchFiles('PayPal', [ada], { currency: 'usd', reference: 'May, "late"' })).toEqual([
    'ada@example.com,1234.05,USD,a1,"May, ""late""",PAYPAL\r\n',
  ]);
});

test("Wise's file names its columns, writes yen whole, and holds no formula", () => {
  expect(batchFiles('Wise', [ada], { currency: 'jpy', reference: '' })[0].split('\r\n')).toEqual([
    'name,recipientEmail,paymentReference,receiverType,amountCurrency,amount,sourceCurrency,targetCurrency,type',
    '"King, Ada",ada@example.com,,PERSON,target,123405,JPY,JPY,EMAIL',
    '',
  ]);
});

test('more payments than Wise takes at once make a second file', () => {
  const files = batchFiles('Wise', Array(1_001).fill(ada), { currency: 'usd', reference: '' });
  expect(files.map((file) => file.trim().split('\r\n').length)).toEqual([1_001, 2]);
});
