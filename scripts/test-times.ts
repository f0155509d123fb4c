// Lists where the last run of the tests spent its time, by file.
import type { JSONReport, JSONReportSuite } from '@playwright/test/reporter';
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';

const FILES_LISTED = 15;

const report = (name: string) => JSON.parse(readFileSync(`.cache/${name}-report.json`, 'utf8'));

function jestTimes(): [string, number][] {
  const results: { name: string; startTime: number; endTime: number }[] =
    report('jest').testResults;
  return results.map((file) => [relative('', file.name), file.endTime - file.startTime]);
}

function msOf({ specs, suites = [] }: JSONReportSuite): number {
  const results = specs.flatMap(({ tests }) => tests).flatMap((test) => test.results);
  return [...results.map(({ duration }) => duration), ...suites.map(msOf)].reduce(
    (a, b) => a + b,
    0,
  );
}

const runs: Record<string, [string, number][]> = {
  jest: jestTimes(),
  browser: (report('browser') as JSONReport).suites.map((suite) => [suite.file, msOf(suite)]),
};

const seconds = (ms: number): string => `${Math.round(ms / 1000)} s`;
for (const [name, times] of Object.entries(runs)) {
  const totalMs = times.reduce((sum, [, ms]) => sum + ms, 0);
  console.log(`\n${name}: ${seconds(totalMs)} in ${times.length} files. The slowest:`);
  for (const [file, ms] of times.sort((a, b) => b[1] - a[1]).slice(0, FILES_LISTED))
    console.log(`${seconds(ms).padStart(7)}  ${file}`);
}
