import { confirm, log, password, text } from '@clack/prompts';
import { Refusal } from '../refusal';
import { answerTo, type Terminal } from '../terminal';
import type { Answers, Question } from './questions';

const STOPPED = 'Stopped. Your answers so far are saved: run the same command again to go on.';

/**
 * Asks until the answer has the right form. Typing replaces the known value, and Enter alone keeps it.
 * But where an empty answer removes the setting, the known value is there to be edited.
 */
async function askForm(question: Question, known: string, terminal: Terminal): Promise<string> {
  const { name, help, secret } = question;
  const mayBeEmpty = !question.suggestion && 'value' in question.read('');
  const read = (typed = '') => question.read(typed.trim() || (mayBeEmpty ? '' : known));
  const offer = mayBeEmpty ? { initialValue: known } : { placeholder: known, defaultValue: known };
  const options = {
    ...terminal,
    message: `${name}\n   ${help}${secret && known ? ' Enter keeps the one that you gave.' : ''}`,
    validate(typed?: string) {
      const reading = read(typed);
      return 'problem' in reading ? reading.problem : undefined;
    },
  };
  const prompt = secret
    ? password({ ...options, clearOnError: true })
    : text({ ...options, ...offer });
  const reading = read(await answerTo(prompt, STOPPED));
  return 'value' in reading ? reading.value : '';
}

function refusalText(error: unknown): string {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** Asks until the service takes the answer, or the user keeps it regardless, as when offline. */
export async function ask(
  question: Question,
  answers: Answers,
  terminal: Terminal,
): Promise<string> {
  let value = answers[question.name] ?? question.suggestion ?? '';
  for (;;) {
    value = await askForm(question, value, terminal);
    const problem = await question
      .check?.({ ...answers, [question.name]: value })
      .catch(refusalText);
    if (!problem) return value;
    log.error(problem, terminal);
    const again = confirm({ ...terminal, message: 'Try again? No keeps it as it is.' });
    if (!(await answerTo(again, STOPPED))) return value;
  }
}
