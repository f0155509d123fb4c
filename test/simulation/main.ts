import { InvalidArgumentError, Option, program } from 'commander';
import { CURRENCIES } from './model';
import { sabotages } from './sabotages';

// Injected faults are logged as real ones would be, and would bury the result.
process.env.POWERTOOLS_LOG_LEVEL = 'SILENT';
console.error = () => {};
const { simulate } = await import('./simulate');

const PROGRESS_EVERY = 5_000;
const PROBLEMS_SHOWN = 20;

function wholeNumber(typed: string): number {
  if (!/^\d{1,7}$/.test(typed))
    throw new InvalidArgumentError('Use a whole number below 10,000,000.');
  return Number(typed);
}

const { seed, count, acts, currency, without } = program
  .name('npm run simulate --')
  .description(
    'Drives the real handlers under injected faults, and checks the books against a model.',
  )
  .option('--seed <number>', 'decides the operations and the faults', wholeNumber, 1)
  .option('--count <number>', 'how many operations to run, at least', wholeNumber, 2_000)
  .option('--acts <number>', 'how many acts of about 100 operations a month has', wholeNumber, 3)
  .addOption(
    new Option('--currency <code>', "the show's").choices(Object.keys(CURRENCIES)).default('usd'),
  )
  .addOption(
    new Option('--without <safeguard>', 'take one out, to see the run fail').choices(
      Object.keys(sabotages),
    ),
  )
  .parse()
  .opts();

let shown = 0;
const { done, accepted, faults, wallets, problems } = await simulate({
  seed,
  count,
  actsPerMonth: acts,
  currency,
  sabotage: without,
  onProgress: (soFar) => {
    if (soFar - shown >= PROGRESS_EVERY) console.log(`${(shown = soFar)} operations`);
  },
});

console.log(`Seed ${seed}: ${done} operations in ${currency} on ${wallets} wallets.`);
console.log('Accepted:', accepted, '\nInjected:', faults);
for (const problem of problems.slice(0, PROBLEMS_SHOWN)) console.log(problem);
console.log(
  problems.length === 0 ? 'The books agree with the model.' : `${problems.length} differences.`,
);
process.exit(problems.length === 0 ? 0 : 1);
