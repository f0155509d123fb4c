import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { StartError } from '../local/start-error';
import { rememberOptions, type StageOptions } from './command-line';
import type { DeployOptions } from './commands/deploy';
import type { DestroyOptions } from './commands/destroy';
import { Refusal } from './refusal';
import { loadSettingsFile } from './settings-file';
import type { Terminal } from './terminal';

function applySettings({ stage, settings }: StageOptions): void {
  loadSettingsFile(settings);
  if (stage) process.env.STAGE = stage;
}

/** Each command is imported when it runs: CDK alone takes seconds to load. */
function createProgram(terminal: Terminal): Command {
  const program = new Command('ovation')
    .description(`${manifest.description}.\nSettings come from the environment and from .env.`)
    .version(manifest.version)
    .showHelpAfterError('Add --help for the options.')
    .hook('preAction', (_, command) => rememberOptions(command.opts()));

  const stageCommand = (name: string, description: string, stageHelp: string) =>
    program
      .command(name)
      .description(description)
      .option('--stage <name>', stageHelp)
      .option('--settings <file>', 'read this file in place of .env');
  const stageHelp = 'the stage, in place of STAGE';

  program
    .command('start')
    .description('run the whole app on this machine, with no account')
    .action(async () => (await import('../local/serve')).serve());

  stageCommand(
    'audit',
    'recompute every wallet and total from the ledger; exits with 1 on a difference',
    'audit this stage on AWS, and not the local data',
  ).action(async (options: StageOptions) => {
    applySettings(options);
    const { auditLocal, auditStage } = await import('./commands/audit');
    await (options.stage === undefined ? auditLocal() : auditStage());
  });

  program
    .command('init')
    .description('ask for the settings of a first deploy, check each, and write them to .env')
    .option('--settings <file>', 'write this file in place of .env')
    .action(async ({ settings = '.env' }: StageOptions) =>
      (await import('./commands/init')).init(settings, terminal),
    );

  stageCommand('deploy', 'create or upgrade a stage on AWS; safe to repeat', stageHelp)
    .option('--dry-run', 'check the settings and write the templates, offline')
    .option('--output <folder>', 'where to write the templates and bundles', 'cdk.out')
    .option('--switch-mode', 'let a stage change between test and live payments')
    .action(async (options: StageOptions & DeployOptions) => {
      applySettings(options);
      await (await import('./commands/deploy')).deploy(options);
    });

  stageCommand(
    'doctor',
    'check a stage before a show, and say how to mend each problem; exits with 1 on a failure',
    stageHelp,
  )
    .option('--rehearse', 'also try an upload, a socket, a test alert and speech; needs test keys')
    .action(async (options: StageOptions & { rehearse?: boolean }) => {
      applySettings(options);
      await (await import('./commands/doctor')).doctor(options);
    });

  stageCommand('destroy', 'remove a stage from AWS, but keep its table and media', stageHelp)
    .option('--confirm <stage>', "the stage's name, in place of typing it when asked")
    .option(
      '--delete-data <table>',
      "also delete the table and media, for good; takes the table's name",
    )
    .action(async (options: StageOptions & DestroyOptions) => {
      applySettings(options);
      await (await import('./commands/destroy')).destroy(options, terminal);
    });

  return program;
}

/** An AWS service's refusal, such as a missing permission, is explained by its own message. */
function isExplained(error: unknown): error is Error {
  const isFromAws = error instanceof Error && '$metadata' in error;
  return error instanceof Refusal || error instanceof StartError || isFromAws;
}

export async function run(
  argv: string[],
  terminal: Terminal = { input: process.stdin, output: process.stdout },
): Promise<void> {
  try {
    await createProgram(terminal).parseAsync(argv);
  } catch (error) {
    if (!isExplained(error)) throw error;
    console.error(error.message);
    process.exitCode = 1;
  }
}
