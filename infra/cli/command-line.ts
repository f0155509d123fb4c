export interface StageOptions {
  stage?: string;
  settings?: string;
}

let given: StageOptions = {};

export function rememberOptions({ stage, settings }: StageOptions): void {
  given = { stage, settings };
}

const quoted = (word: string): string =>
  /^[\w./:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/**
 * A command for a message to suggest. It repeats the `--stage` and `--settings` that this one was
 * given, since without them it would act on the stage in `.env`, which may be the live one.
 */
export function commandLine(command: string, flags: Record<string, string> = {}): string {
  const words = Object.entries({ ...given, ...flags }).flatMap(([name, value]) =>
    value ? [`--${name}`, quoted(value)] : [],
  );
  return ['ovation', command, ...words].join(' ');
}
