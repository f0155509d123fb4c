import { lengthProblem } from '#shared/length-problem';
import { limits } from '#shared/limits';
import { cleanLine, isVisible } from '#shared/text';

/** The addresses that the server accepts. */
const EMAIL = /^(?!\.)(?!.*\.\.)[\w'+.-]*[\w+-]@([a-z\d][a-z\d-]*\.)+[a-z]{2,}$/i;
const IMAGE_URL = /^(https?:\/\/[^\s/]\S*|\/media\/images\/[\w.-]+)$/i;

export function nameProblem(label: string, name: string): string | undefined {
  if (!isVisible(cleanLine(name))) return `${label} is required.`;
  return lengthProblem(label, name, limits.nameLength, limits.nameBytes);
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
