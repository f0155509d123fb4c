import * as z from 'zod';
import { currencies } from '#shared/currencies';
import { nowSeconds, stripeError } from './objects';

// Every object is strict, so a parameter that the stand-in would ignore is refused by name.
export const integer = z.coerce.number().int();
export const metadata = z
  .record(z.string().max(40), z.string().max(500))
  .refine((pairs) => Object.keys(pairs).length <= 50, 'At most 50 keys')
  .default({});

export const sessionCreate = z.strictObject({
  mode: z.literal('payment'),
  managed_payments: z.strictObject({ enabled: z.stringbool() }).optional(),
  line_items: z.tuple([
    z.strictObject({
      quantity: integer.min(1),
      price_data: z.strictObject({
        currency: z
          .string()
          .refine((code) => currencies.includes(code), 'Not a supported currency'),
        unit_amount: integer.min(0).max(999_999_999_999),
        product_data: z.strictObject({
          name: z.string().min(1),
          description: z.string().min(1).optional(),
        }),
      }),
    }),
  ]),
  metadata,
  payment_intent_data: z
    .strictObject({
      metadata,
      description: z.string().max(1000).optional(),
      receipt_email: z.email().optional(),
    })
    .optional(),
  expires_at: integer
    .refine((at) => at - nowSeconds() >= 30 * 60, 'Must be at least 30 minutes from now')
    .refine((at) => at - nowSeconds() <= 24 * 60 * 60, 'Must be less than 24 hours from now')
    .optional(),
  // Stripe knows some forty. These are the ones that Ovation asks for.
  locale: z.enum(['auto', 'en', 'de', 'es', 'fr', 'pt-BR', 'ja']).optional(),
  submit_type: z.enum(['auto', 'book', 'donate', 'pay']).optional(),
  customer_email: z.email().optional(),
  client_reference_id: z.string().max(200).optional(),
  success_url: z.url(),
  cancel_url: z.url().optional(),
});
export type SessionCreate = z.infer<typeof sessionCreate>;

export const page = z.strictObject({
  limit: integer.min(1).max(100).default(10),
  starting_after: z.string().optional(),
});

export const sessionRetrieve = z.strictObject({
  expand: z
    .array(
      z.enum([
        'payment_intent',
        'payment_intent.latest_charge',
        'payment_intent.latest_charge.balance_transaction',
      ]),
    )
    .default([]),
});

export const intentRetrieve = z.strictObject({
  expand: z.array(z.enum(['latest_charge', 'latest_charge.balance_transaction'])).default([]),
});

export const none = z.strictObject({});

export const byPaymentIntent = page.extend({ payment_intent: z.string() });

export const byEmail = page.extend({ customer_details: z.strictObject({ email: z.string() }) });

export const refundCreate = z.strictObject({
  payment_intent: z.string(),
  amount: integer.min(1).optional(),
  reason: z.enum(['duplicate', 'fraudulent', 'requested_by_customer']).optional(),
  metadata,
});

export const created = z
  .strictObject({ gt: integer, gte: integer, lt: integer, lte: integer })
  .partial()
  .default({});

export const eventList = page.extend({ types: z.array(z.string()).max(20).optional(), created });

export const balanceTransactionList = page.extend({
  created,
  expand: z.array(z.literal('data.source')).default([]),
});

export const intentUpdate = z.strictObject({ receipt_email: z.email() });

export function check<Schema extends z.ZodType>(schema: Schema, input: unknown): z.infer<Schema> {
  const { data, error } = schema.safeParse(input);
  const issue = error?.issues[0];
  if (!issue) return data as z.infer<Schema>;
  if (issue.code === 'unrecognized_keys') {
    const param = [...issue.path, issue.keys[0]].join('.');
    throw stripeError(400, `Received unknown parameter: ${param}`, {
      code: 'parameter_unknown',
      param,
    });
  }
  const param = issue.path.join('.');
  throw stripeError(400, `Invalid ${param}: ${issue.message}`, { param });
}
