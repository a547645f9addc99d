#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { createAdmin } from './commands/create-admin';
import { serve } from './commands/serve';
import { messageOf, readConfig, StartupError } from './config';
import type { Services } from './context';
import { builtFrontEnd } from './http/built-front-end';
import { openServices } from './services';

const USAGE = `Usage: tramoia COMMAND

  serve                       Migrate the database and serve
  demo [--invoices N]         Serve a made-up organisation, in ./data-demo unless DATA_DIR is set
  create-admin EMAIL [NAME]   Create or promote a super_admin, and print the link that sets their password

Settings come from the environment and from ./.env.`;

async function serveUntilStopped(services: Services): Promise<void> {
  const stop = await serve(services, await builtFrontEnd());
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void stop().then(() => process.exit(0)));
}

async function demo(args: string[]): Promise<void> {
  const { invoices } = parseArgs({ args, options: { invoices: { type: 'string' } } }).values;
  if (invoices !== undefined && !/^\d{1,7}$/.test(invoices))
    throw new StartupError('--invoices must be a whole number');
  const services = await openServices(
    readConfig({ ...process.env, DATA_DIR: process.env.DATA_DIR || './data-demo' }),
  );
  const { seedDemo } = await import('./demo/seed-demo');
  await seedDemo(services, { invoices: invoices === undefined ? undefined : Number(invoices) });
  console.log('Log in as superadmin, admin, editor, partner, user or user2, with the password tramoia-demo.');
  await serveUntilStopped(services);
}

async function printAdminLink([email, name]: string[]): Promise<void> {
  if (!email) throw new StartupError('create-admin needs an e-mail address');
  const services = await openServices(readConfig(process.env));
  console.log(`Set the password at ${await createAdmin(services, email, name)}`);
  await services.db.destroy();
}

const COMMANDS = new Map<string, (args: string[]) => Promise<void>>([
  ['serve', async () => serveUntilStopped(await openServices(readConfig(process.env)))],
  ['demo', demo],
  ['create-admin', printAdminLink],
]);

const [name = '', ...args] = process.argv.slice(2);
const command = COMMANDS.get(name);
if (!command) {
  console.log(USAGE);
  process.exit(['', 'help', '--help', '-h'].includes(name) ? 0 : 2);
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
