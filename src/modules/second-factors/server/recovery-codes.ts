import { Secret } from 'otpauth';
import { hashToken } from '@platform/server/auth/tokens';
import type { BaseContext } from '@platform/server/context';

declare module '@platform/server/db/tables' {
  interface Tables {
    second_factor_codes: { userId: number; codeHash: string };
  }
}

const CODES = 10;

/** 120 random bits, which no list of hashes gives away. Base 32 has no 0 or 1 to mistake for a letter. */
const newCode = (): string => new Secret({ size: 15 }).base32.replace(/.{4}(?!$)/g, '$&-');

const hashCode = (code: string): string => hashToken(code.replaceAll('-', '').toUpperCase());

export async function deleteRecoveryCodes(ctx: BaseContext, userId: number): Promise<void> {
  await ctx.db.deleteFrom('second_factor_codes').where('userId', '=', userId).execute();
}

export async function replaceRecoveryCodes(ctx: BaseContext, userId: number): Promise<string[]> {
  const codes = Array.from({ length: CODES }, newCode);
  await deleteRecoveryCodes(ctx, userId);
  await ctx.db
    .insertInto('second_factor_codes')
    .values(codes.map((code) => ({ userId, codeHash: hashCode(code) })))
    .execute();
  return codes;
}

export async function redeemRecoveryCode(ctx: BaseContext, userId: number, code: string): Promise<boolean> {
  const { numDeletedRows } = await ctx.db
    .deleteFrom('second_factor_codes')
    .where('userId', '=', userId)
    .where('codeHash', '=', hashCode(code))
    .executeTakeFirstOrThrow();
  return numDeletedRows > 0;
}

export async function countRecoveryCodes(ctx: BaseContext, userId: number): Promise<number> {
  const codes = ctx.db.selectFrom('second_factor_codes').select('userId').where('userId', '=', userId);
  return (await codes.execute()).length;
}
