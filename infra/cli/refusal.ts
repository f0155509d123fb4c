/** A reason to stop that the user can mend. It is printed as it is, with no stack trace. */
export class Refusal extends Error {
  override name = 'Refusal';

  static listing(heading: string, problems: string[]): Refusal {
    return new Refusal(bulleted(heading, problems));
  }
}

export function bulleted(heading: string, lines: string[]): string {
  return [heading, ...lines.map((line) => `  - ${line}`)].join('\n');
}
