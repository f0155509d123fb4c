import { confirm, intro, outro } from '@clack/prompts';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseEnv } from 'node:util';
import { projectRoot } from '../../aws/project-root';
import { commandLine } from '../command-line';
import { ask } from '../init/ask';
import { questions, type Answers } from '../init/questions';
import { withSetting } from '../init/write-setting';
import { Refusal } from '../refusal';
import { readSettings } from '../settings';
import { readSettingsText } from '../settings-file';
import { answerTo, type Terminal } from '../terminal';

async function openFile(file: string, terminal: Terminal): Promise<string> {
  if (!existsSync(file)) return readSettingsText(join(projectRoot, '.env.example'));
  const untouched = `${file} is as it was. To write another file, pass --settings.`;
  const message = `${file} exists. Go through its settings, and change them there?`;
  if (await answerTo(confirm({ ...terminal, message, initialValue: false }), untouched))
    return readSettingsText(file);
  throw new Refusal(untouched);
}

/** Asks for each setting, checks it, and saves it at once, so that stopping halfway loses nothing. */
export async function init(file: string, terminal: Terminal): Promise<void> {
  if (!terminal.input.isTTY) {
    throw new Refusal(
      `"ovation init" asks questions, so it needs a terminal. In a script, copy .env.example to ${file} and fill it in.`,
    );
  }
  intro('Setting up Ovation. docs/first-deployment.md goes with these questions.', terminal);
  let text = await openFile(file, terminal);
  const answers = (): Answers => parseEnv(text) as Answers;

  for (const question of questions) {
    const isAsked = question.askedIf?.(answers()) ?? true;
    const value = isAsked ? await ask(question, answers(), terminal) : '';
    text = withSetting(text, question.name, value);
    // It holds secrets, so a new file is for its owner's eyes only.
    writeFileSync(file, text, { mode: 0o600 });
  }

  readSettings(answers());
  outro(`Saved ${file}. Keep it private. Next: ${commandLine('deploy')}`, terminal);
}
