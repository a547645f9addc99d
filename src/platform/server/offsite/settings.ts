import { isAbsolute, resolve, sep } from 'node:path';
import { z } from 'zod';

export interface Bucket {
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export interface OffsiteSettings {
  /** A folder, or the bucket's address. It holds no credential, so it can be shown. */
  destination: string;
  bucket?: Bucket;
  everyHours: number;
  keepDays: number;
  keepMonths: number;
}

const isUrl = (text: string): boolean => /^https?:\/\//.test(text) && URL.canParse(text);

function isPlainUrl(text: string): boolean {
  const url = isUrl(text) && new URL(text);
  return url && url.href === url.origin + url.pathname && url.pathname.length > 1;
}

function wholeNumber(min: number, max: number, byDefault: number) {
  const error = `must be a number from ${min} to ${max}`;
  return z.coerce.number(error).int(error).min(min, error).max(max, error).default(byDefault);
}

export const OFFSITE_ENVIRONMENT = z.object({
  BACKUP_TO: z
    .string()
    .refine(
      (text) => isAbsolute(text) || isPlainUrl(text),
      'must be the full path of a folder, or an address such as https://HOST/BUCKET without credentials',
    )
    .optional(),
  BACKUP_S3_KEY_ID: z.string().optional(),
  BACKUP_S3_SECRET: z.string().optional(),
  BACKUP_S3_REGION: z.string().default('us-east-1'),
  BACKUP_EVERY_HOURS: wholeNumber(1, 168, 24),
  BACKUP_KEEP_DAYS: wholeNumber(1, 3650, 30),
  BACKUP_KEEP_MONTHS: wholeNumber(0, 1200, 12),
});

type Environment = z.output<typeof OFFSITE_ENVIRONMENT> & {
  DATA_DIR: string;
  DATABASE_URL?: string;
  SECRETS_KEY?: string;
};

/** What is wrong with `BACKUP_TO`, given the other settings. */
export function offsiteProblem(given: Environment): string | undefined {
  if (!given.BACKUP_TO) return undefined;
  if (given.DATABASE_URL && !given.SECRETS_KEY)
    return 'needs SECRETS_KEY, which encrypts the copies. `tramoia new-key` makes one';
  if (isUrl(given.BACKUP_TO))
    return given.BACKUP_S3_KEY_ID && given.BACKUP_S3_SECRET
      ? undefined
      : 'needs BACKUP_S3_KEY_ID and BACKUP_S3_SECRET';
  const isInside = (resolve(given.BACKUP_TO) + sep).startsWith(resolve(given.DATA_DIR) + sep);
  return isInside ? 'must be outside DATA_DIR' : undefined;
}

export function offsiteSettings(given: Environment): OffsiteSettings | undefined {
  if (!given.BACKUP_TO) return undefined;
  const destination = given.BACKUP_TO.replace(/(?<=.)\/+$/, '');
  const bucket = {
    url: destination,
    region: given.BACKUP_S3_REGION,
    accessKeyId: given.BACKUP_S3_KEY_ID ?? '',
    secretAccessKey: given.BACKUP_S3_SECRET ?? '',
  };
  return {
    destination,
    bucket: isUrl(destination) ? bucket : undefined,
    everyHours: given.BACKUP_EVERY_HOURS,
    keepDays: given.BACKUP_KEEP_DAYS,
    keepMonths: given.BACKUP_KEEP_MONTHS,
  };
}
