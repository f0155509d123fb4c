import { limits } from '#shared/limits';
import { cleanLine, countBytes, countCharacters } from '#shared/text';
import { readInteger, type Reading } from '#shared/typed-numbers';

/** The addresses that the server accepts. */
const EMAIL = /^(?!\.)(?!.*\.\.)[\w'+.-]*[\w+-]@([a-z\d][a-z\d-]*\.)+[a-z]{2,}$/i;
const IMAGE_URL = /^(https?:\/\/[^\s/]\S*|\/media\/images\/[\w.-]+)$/i;

export function nameProblem(label: string, name: string): string | undefined {
  if (!/[^\s\p{Default_Ignorable_Code_Point}]/u.test(cleanLine(name))) {
    return `${label} is required.`;
  }
  if (countCharacters(name) > limits.nameLength || countBytes(name) > limits.nameBytes) {
    return `${label} is too long: at most ${limits.nameLength} characters.`;
  }
}

export function emailProblem(email: string): string | undefined {
  const address = email.trim();
  if (address && !EMAIL.test(address)) return `"${address}" is not a valid email address.`;
}

export function imageUrlProblem(url: string): string | undefined {
  const address = url.trim().replaceAll(' ', '%20');
  if (address.length > limits.urlLength) return 'The image address is too long.';
  if (address && !IMAGE_URL.test(address)) return 'The image address must start with https://.';
}

/** Reads `70` or `70%`. An empty field is the default share. */
export function readShare(typed: string): Reading {
  if (typed.trim() === '') return { value: 100 };
  const { value } = readInteger(typed.replace(/%\s*$/, ''));
  return value !== undefined && value >= 0 && value <= 100
    ? { value }
    : { error: `The share "${typed.trim()}" must be a whole number from 0 to 100.` };
}
