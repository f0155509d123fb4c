import type { Draft } from '#shared/contracts/drafts';
import { lengthProblem } from '#shared/length-problem';
import { limits } from '#shared/limits';
import { cleanLine, isVisible } from '#shared/text';
import { readIntegerIn } from '../../ui/forms/number-ranges';

/** What a new draft starts from: nothing, or a copy of another show. */
export type Template = Pick<Draft, 'title' | 'guestIds' | 'goalStars'> & { planOf?: string };

export const blank: Template = { title: '', guestIds: [], goalStars: null };

/** A copy counts on: "Episode 9" is followed by "Episode 10". */
export function copyOf({ id, title, guestIds, goalStars }: Template & { id: string }): Template {
  const next = (digits: string): string => String(Number(digits) + 1).padStart(digits.length, '0');
  return { title: title.replace(/(?<!\d)\d{1,3}(?=\D*$)/, next), guestIds, goalStars, planOf: id };
}

export function titleProblem(title: string): string | undefined {
  if (!isVisible(cleanLine(title))) return 'Title is required.';
  return lengthProblem('Title', title, limits.showTitleLength, limits.nameBytes);
}

/** An empty field leaves the goal to the overlay's design. */
export function readGoal(typed: string): { value?: number | null; error?: string } {
  return typed.trim() ? readIntegerIn(typed, 1, limits.goalStars) : { value: null };
}

export const GOAL_HINT = 'Optional. It takes the place of the overlay’s own goal.';
