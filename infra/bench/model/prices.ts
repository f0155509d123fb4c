const MILLION = 1_000_000;

/**
 * AWS list prices in US dollars: us-east-1, first tier, no free tier. They were taken from AWS's
 * pricing pages and from Infracost's AWS price data of 2024, and not checked against an invoice.
 */
export const prices = {
  cdnRequests: 1 / MILLION,
  cdnGb: 0.085,
  cdnFunctionRuns: 0.1 / MILLION,
  apiRequests: 1 / MILLION,
  socketMessages: 1 / MILLION,
  socketMinutes: 0.25 / MILLION,
  lambdaRequests: 0.2 / MILLION,
  /** On arm64. */
  lambdaGbSeconds: 0.000_013_333_4,
  tableReadUnits: 0.125 / MILLION,
  tableWriteUnits: 0.625 / MILLION,
  busEvents: 1 / MILLION,
  logGb: 0.5,
  tableGbMonths: 0.25,
  /** Point-in-time recovery. */
  backupGbMonths: 0.2,
  bucketGbMonths: 0.023,
  alarmMetricMonths: 0.1,
};
