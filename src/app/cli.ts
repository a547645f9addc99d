#!/usr/bin/env node
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { setFlagsFromString } from 'node:v8';
import { describeFindings, runChecks } from '@platform/server/check/run-checks';
import { messageOf, readConfig, StartupError } from '@platform/server/config';
import { systemContext, type Services } from '@platform/server/context';
import { databaseExists, requireDatabase, using } from '@platform/server/db/open';
import { builtFrontEnd } from '@platform/server/http/built-front-end';
import type { Command } from '@platform/server/module';
import { parsePositionals } from './commands/arguments';
import { backup, listOffsite, restore } from './commands/backup';
import { copyToPostgres } from './commands/copy-db';
import { createAdmin } from './commands/create-admin';
import { printNewKey, rotateKey } from './commands/keys';
import { serve } from './commands/serve';
import { serverModules } from './server-modules';
import { openServices } from './services';

const MODULE_COMMANDS = serverModules.flatMap((module) => module.commands ?? []);

const usageOf = ({ name, argument = '', summary }: Command): string =>
  `  ${name} ${argument}`.padEnd(30) + summary;

const USAGE = `Usage: tramoia COMMAND

  serve                       Migrate the database and serve
  demo [--invoices N]         Serve a made-up organisation, in ./data-demo unless DATA_DIR is set
       [--bookings N]         Add N bookings with all their papers; 5000 make a large cooperative
       [--seed-only]          Fill the database and exit
  create-admin EMAIL [NAME]   Create or promote a super_admin, and print the link that sets their password
  backup FILE [--force]       Write the whole installation to one file, even while it is in use
  restore FILE [--force]      Check a backup and put it in place; --force replaces data that is there
          --offsite [NAME]    Instead of FILE: the newest copy in BACKUP_TO, or the one named
          [--key FILE]        The key file of the installation that made it
          [--key-is-lost]     Go on although SECRETS_KEY does not open its secrets
          [--rehearsal]       Only to try it: once started, it sends nothing
  list-offsite                List the copies in BACKUP_TO
  new-key                     Print a new key, for SECRETS_KEY
  rotate-key                  Add a new key to the key file, and encrypt the secrets with it
  check                       Verify the database, the journal, the numbering and the VERI*FACTU chain
  copy-db URL                 Copy the SQLite installation to an empty PostgreSQL database, and verify it
${MODULE_COMMANDS.map(usageOf).join('\n')}

Settings come from the environment and from ./.env.`;

async function serveUntilStopped(services: Services): Promise<void> {
  // On a machine with much memory, V8 would let the heap grow to four times what is in use before collecting it.
  setFlagsFromString('--heap-growing-percent=20');
  const stop = await serve(services, builtFrontEnd());
  // npm passes on the signal that the terminal has already sent, so it can arrive twice.
  await new Promise((signalled) => process.on('SIGINT', signalled).on('SIGTERM', signalled));
  await stop();
  process.exit(0);
}

async function demo(args: string[]): Promise<void> {
  const size = { type: 'string' } as const;
  const options = { invoices: size, bookings: size, 'seed-only': { type: 'boolean' } } as const;
  const { 'seed-only': seedOnly, ...sizes } = parseArgs({ args, options }).values;
  const [invoices, bookings] = (['invoices', 'bookings'] as const).map((name) => {
    if (!/^\d{1,7}$/.test(sizes[name] ?? '0')) throw new StartupError(`--${name} must be a whole number`);
    return Number(sizes[name] ?? 0);
  });
  // Making a large sample takes memory that a process never gives back, so another process makes it.
  if ((invoices || bookings) && !seedOnly) {
    const seeding = fork(process.argv[1] ?? '', ['demo', ...args, '--seed-only']);
    const [code] = (await once(seeding, 'exit')) as [number | null];
    if (code !== 0) process.exit(1);
  }
  const services = await openServices(
    readConfig({ ...process.env, DATA_DIR: process.env.DATA_DIR || './data-demo' }),
  );
  const { seedDemo } = await import('./seed-demo');
  await seedDemo(services, {
    invoices,
    bookings,
    onProgress: (done, total) => console.log(`Made ${done} of ${total} bookings`),
  });
  if (seedOnly) return services.db.destroy();
  console.log('Log in as superadmin, admin, editor, partner, user or user2, with the password tramoia-demo.');
  await serveUntilStopped(services);
}

async function serveCommand(args: string[]): Promise<void> {
  parsePositionals(args, 0);
  await serveUntilStopped(await openServices(readConfig(process.env)));
}

async function printAdminLink(args: string[]): Promise<void> {
  const [email, ...name] = parsePositionals(args, Infinity);
  if (!email) throw new StartupError('create-admin needs an e-mail address');
  const config = readConfig(process.env);
  if (!databaseExists(config)) console.log(`Starting a new database in ${config.dataDir}`);
  const { link, existed } = await using(await openServices(config), (services) =>
    createAdmin(services, email, name.join(' ') || undefined),
  );
  if (existed)
    console.log(
      `${email} had an account. Its password and its sessions no longer work. Nor does any second factor or API key.`,
    );
  console.log(`Set the password at ${link}`);
}

async function check(args: string[]): Promise<void> {
  parsePositionals(args, 0);
  const checks = serverModules.flatMap((module) => module.checks ?? []);
  const results = await runChecks(readConfig(process.env), checks);
  console.log(results.map(describeFindings).join('\n'));
  if (results.some(({ faults }) => faults.length > 0)) process.exitCode = 1;
}

async function copyDb(args: string[]): Promise<void> {
  const [url = ''] = parsePositionals(args, 1);
  const config = readConfig(process.env);
  const { tables, rows } = await copyToPostgres(config, url);
  console.log(`Copied and verified ${rows} rows in ${tables} tables. Set DATABASE_URL to use the copy.`);
  if (!config.secretsKey)
    console.log('Its secrets are not encrypted until SECRETS_KEY is set. The key file holds a key for it.');
}

async function runModuleCommand({ name, argument, run }: Command, args: string[]): Promise<void> {
  const [word = ''] = parsePositionals(args, argument ? 1 : 0);
  if (argument && !word) throw new StartupError(`${name} needs ${argument}`);
  const config = readConfig(process.env);
  requireDatabase(config);
  const { lines, succeeded } = await using(await openServices(config), (services) =>
    run(systemContext(services), word),
  );
  console.log(lines.join('\n'));
  if (!succeeded) process.exitCode = 1;
}

const COMMANDS = new Map<string, (args: string[]) => Promise<void>>([
  ['serve', serveCommand],
  ['demo', demo],
  ['create-admin', printAdminLink],
  ['backup', backup],
  ['restore', restore],
  ['list-offsite', listOffsite],
  ['new-key', printNewKey],
  ['rotate-key', rotateKey],
  ['check', check],
  ['copy-db', copyDb],
  ...MODULE_COMMANDS.map((each) => [each.name, (args: string[]) => runModuleCommand(each, args)] as const),
]);

const [name = '', ...args] = process.argv.slice(2);
const command = COMMANDS.get(name);
const asksForHelp = ['', 'help'].includes(name) || [name, ...args].some((word) => /^(--help|-h)$/.test(word));
if (!command || asksForHelp) {
  console.log(USAGE);
  process.exit(asksForHelp ? 0 : 2);
}
try {
  if (existsSync('.env')) process.loadEnvFile();
  await command(args);
} catch (error) {
  const isMisuse =
    error instanceof TypeError && 'code' in error && String(error.code).startsWith('ERR_PARSE_ARGS');
  console.error(error instanceof StartupError || isMisuse ? `tramoia: ${messageOf(error)}` : error);
  process.exit(1);
}
