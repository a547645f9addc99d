import { resolve } from 'node:path';
import { z } from 'zod';
import {
  OFFSITE_ENVIRONMENT,
  offsiteProblem,
  offsiteSettings,
  type OffsiteSettings,
} from './offsite/settings';

/** A reason not to start, written for the operator. It is printed as one line, without a stack. */
export class StartupError extends Error {}

const webAddress = z
  .url({ protocol: /^https?$/, error: 'must be an http:// or https:// address' })
  .transform((url) => url.replace(/\/+$/, ''));

const origin = webAddress.refine(
  (url) => !URL.canParse(url) || new URL(url).pathname === '/',
  'must not have a path',
);

const list = (text: string): string[] => text.split(',').map((item) => item.trim());

// They are compared as text, so each is written as a browser would: in lower case, without a default port.
const origins = z
  .string()
  .transform(list)
  .pipe(z.array(origin.transform((url) => new URL(url).origin)))
  .default([]);

// Fastify refuses a range of every address.
const PROXY = z
  .union([z.enum(['loopback', 'linklocal', 'uniquelocal']), z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()])
  .refine((item) => !item.endsWith('/0'));

const NOT_A_PORT = 'must be a number from 1 to 65535';

const ENVIRONMENT = z.object({
  PORT: z.coerce.number(NOT_A_PORT).int(NOT_A_PORT).min(1, NOT_A_PORT).max(65_535, NOT_A_PORT).default(3000),
  HOST: z.string().default('127.0.0.1'),
  DATA_DIR: z.string().default('./data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  PUBLIC_URL: origin.optional(),
  CORS_ORIGINS: origins,
  API_BASE_URL: webAddress.optional(),
  SMTP_URL: z.url({ protocol: /^smtps?$/, error: 'must be an smtp:// or smtps:// address' }).optional(),
  METRICS_TOKEN: z
    .string()
    .regex(/^\S{20,}$/, 'must be at least 20 characters, with no space')
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]*\S@\S[^\r\n]*$/, 'must hold an e-mail address')
    .default('Tramoia <tramoia@localhost>'),
  VERIFACTU_URL: z.url({ protocol: /^https$/, error: 'must be an https:// address' }).optional(),
  PUSH_ORIGINS: origins,
  SECRETS_KEY: z.string().optional(),
  ...OFFSITE_ENVIRONMENT.shape,
  TRUST_PROXY: z
    .string()
    .refine(
      (text) => /^(true|false)$/i.test(text) || list(text).every((item) => PROXY.safeParse(item).success),
      'must be true, false or the addresses of the proxies',
    )
    .default('false'),
});

export interface Config {
  port: number;
  host: string;
  dataDir: string;
  databaseUrl?: string;
  publicUrl: string;
  corsOrigins: string[];
  apiBaseUrl?: string;
  metricsToken?: string;
  smtpUrl?: string;
  mailFrom: string;
  verifactuUrl?: string;
  secretsKey?: string;
  offsite?: OffsiteSettings;
  pushOrigins: string[];
  trustProxy: boolean | string;
}

function trustedProxies(setting: string): Config['trustProxy'] {
  return /^(true|false)$/i.test(setting) ? setting.toLowerCase() === 'true' : setting;
}

function ownAddress(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://localhost:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}

export function readConfig(environment: NodeJS.ProcessEnv): Config {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  const { data, error } = ENVIRONMENT.safeParse(Object.fromEntries(given));
  if (error) {
    throw new StartupError(
      error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`).join('; '),
    );
  }
  const problem = offsiteProblem(data);
  if (problem) throw new StartupError(`BACKUP_TO ${problem}`);
  return {
    port: data.PORT,
    host: data.HOST,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    publicUrl: data.PUBLIC_URL ?? ownAddress(data.HOST, data.PORT),
    corsOrigins: data.CORS_ORIGINS,
    apiBaseUrl: data.API_BASE_URL,
    metricsToken: data.METRICS_TOKEN,
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM,
    verifactuUrl: data.VERIFACTU_URL,
    pushOrigins: data.PUSH_ORIGINS,
    secretsKey: data.SECRETS_KEY,
    offsite: offsiteSettings(data),
    trustProxy: trustedProxies(data.TRUST_PROXY),
  };
}

export const messageOf = (error: unknown): string =>
  error instanceof Error
    ? error.message || ('code' in error ? String(error.code) : error.name)
    : String(error);
