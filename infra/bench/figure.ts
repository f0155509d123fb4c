export type Target = { atMost: number } | { atLeast: number } | { under: number };

export interface Figure {
  name: string;
  value: number;
  unit: string;
  basis: 'measured' | 'modelled';
  target?: Target;
  /** What the value was worked out from. */
  detail?: string;
}

type Facts = Pick<Figure, 'target' | 'detail'>;

export function measured(name: string, value: number, unit: string, facts: Facts = {}): Figure {
  return { name, value, unit, basis: 'measured', ...facts };
}

export function modelled(name: string, value: number, unit: string, facts: Facts = {}): Figure {
  return { name, value, unit, basis: 'modelled', ...facts };
}

export function short(value: number): string {
  return value.toLocaleString('en-US', { maximumFractionDigits: value < 100 ? 2 : 0 });
}

export function ratio(
  name: string,
  { subject, baseline }: { subject: number; baseline: number },
  unit: string,
  target?: Target,
): Figure {
  const detail = `${short(subject)} against ${short(baseline)} ${unit}`;
  return measured(name, subject / baseline, '×', { target, detail });
}

export function isMissed({ value, target }: Figure): boolean {
  if (!target) return false;
  if ('atMost' in target) return !(value <= target.atMost);
  return 'atLeast' in target ? !(value >= target.atLeast) : !(value < target.under);
}

function describeTarget(target: Target): string {
  if ('atMost' in target) return `≤ ${target.atMost}`;
  return 'atLeast' in target ? `≥ ${target.atLeast}` : `< ${target.under}`;
}

export function describeFigure(figure: Figure): string {
  const { name, value, unit, basis, target, detail = '' } = figure;
  const verdict = target
    ? `${isMissed(figure) ? 'MISSED' : 'holds'} ${describeTarget(target)}`
    : '';
  const amount = `${short(value)} ${unit}`;
  return `  ${name.padEnd(62)}${amount.padEnd(14)}${verdict.padEnd(16)}${basis}  ${detail}`.trimEnd();
}
