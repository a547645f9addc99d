import { X509Certificate } from 'node:crypto';
import { DAY_MS } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import { organisation } from '@platform/domain/organisation';
import { recordAudit } from '@platform/server/audit';
import { inTransaction, type BaseContext, type Context } from '@platform/server/context';
import { seal, unseal } from '@platform/server/secrets/seal';
import { loadSettings } from '@platform/server/settings/settings';
import type { CertificateSummary } from '../domain/certificate';
import { readPkcs12, type KeyAndChain } from './read-pkcs12';

declare module '@platform/server/db/tables' {
  interface Tables {
    /** One row at most. It is no resource and no setting, so no list, export or history can reach it. */
    certificate: { slot: 1; privateKey: string; chain: string; uploadedAt: string };
  }
}

export interface Credentials extends KeyAndChain {
  /** The whole chain in one string: `{ key, cert }` is what `https.request` takes. */
  cert: string;
  expired: boolean;
}

const EXPIRY_NOTICE_MS = 30 * DAY_MS;

const holderOf = (chain: string): X509Certificate => new X509Certificate(chain);
const hasExpired = (ctx: BaseContext, holder: X509Certificate): boolean => new Date(holder.validTo) < ctx.now;

function commonName(distinguishedName = ''): string {
  const name = /^CN=(.*)$/m.exec(distinguishedName)?.[1] ?? distinguishedName.replaceAll('\n', ', ');
  return name.replace(/\\(.)/g, '$1');
}

/** ETSI EN 319 412-1: `VATES-` marks the organisation's NIF and `IDCES-` the person's. */
const taxIdIn = (subject = ''): string | null =>
  (/=VATES-(\w{9})$/m.exec(subject) ?? /^serialNumber=(?:IDCES-)?(\w{9})$/m.exec(subject))?.[1] ?? null;

/** For signing and for TLS client authentication. Nothing of it may reach an answer, a log or the audit trail. */
export async function loadCredentials(ctx: BaseContext): Promise<Credentials | undefined> {
  const row = await ctx.db.selectFrom('certificate').select(['privateKey', 'chain']).executeTakeFirst();
  const key = row && unseal(ctx, row.privateKey);
  if (!key) return undefined;
  return {
    key,
    cert: row.chain,
    chain: row.chain.split(/(?=-----BEGIN)/),
    expired: hasExpired(ctx, holderOf(row.chain)),
  };
}

function statusOf(
  ctx: BaseContext,
  holder: X509Certificate,
  privateKey: string,
): CertificateSummary['status'] {
  if (!unseal(ctx, privateKey)) return 'locked';
  if (hasExpired(ctx, holder)) return 'expired';
  return new Date(holder.validTo).getTime() - ctx.now.getTime() < EXPIRY_NOTICE_MS ? 'expiring' : 'valid';
}

export async function describeCertificate(ctx: BaseContext): Promise<CertificateSummary | null> {
  const row = await ctx.db.selectFrom('certificate').selectAll().executeTakeFirst();
  if (!row) return null;
  const holder = holderOf(row.chain);
  const taxId = taxIdIn(holder.subject);
  const own = (await loadSettings(ctx, organisation)).taxId;
  return {
    subject: commonName(holder.subject),
    issuer: commonName(holder.issuer),
    taxId,
    validFrom: new Date(holder.validFrom).toISOString(),
    validUntil: new Date(holder.validTo).toISOString(),
    uploadedAt: row.uploadedAt,
    status: statusOf(ctx, holder, row.privateKey),
    isAnothers: Boolean(taxId && own && taxId !== own),
  };
}

/** The password opens the file once and is not kept. */
export async function saveCertificate(outer: Context, content: Buffer, password: string): Promise<void> {
  const { key, chain } = await readPkcs12(content, password);
  const row = { privateKey: seal(outer, key), chain: chain.join(''), uploadedAt: outer.now.toISOString() };
  const holder = holderOf(row.chain);
  if (hasExpired(outer, holder)) throw invalid({ file: 'certificate_expired' });
  if (new Date(holder.validFrom) > outer.now) throw invalid({ file: 'certificate_not_yet_valid' });
  await inTransaction(outer, async (ctx) => {
    await ctx.db
      .insertInto('certificate')
      .values({ slot: 1, ...row })
      .onConflict((clash) => clash.column('slot').doUpdateSet(row))
      .execute();
    await recordAudit(ctx, 'certificate', 'update', { id: 1, label: commonName(holder.subject) });
  });
}

export function removeCertificate(outer: Context): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const removed = await ctx.db.deleteFrom('certificate').returning('chain').executeTakeFirst();
    if (!removed) return;
    const label = commonName(holderOf(removed.chain).subject);
    await recordAudit(ctx, 'certificate', 'delete', { id: 1, label });
  });
}
