import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { contracts } from '@modules/contracts';
import { wallClock } from '@platform/domain/dates';
import { conflict, forbidden } from '@platform/domain/errors';
import { MAX_PAGE_ROWS } from '@platform/domain/limits';
import { organisation } from '@platform/domain/organisation';
import type { Row } from '@platform/domain/resource';
import { isGranted } from '@platform/domain/roles';
import { idSchema } from '@platform/domain/validation/schemas';
import { inTransaction, type Context } from '@platform/server/context';
import { getRows, getRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow, insertRow } from '@platform/server/crud/write-rows';
import { storeFile, type Attachment } from '@platform/server/files/files';
import { loadSettings, today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { FILING_KINDS, filings } from '../resources/filings';
import { registrations, type Registration } from '../resources/registrations';
import { socialSecurity } from '../settings';
import { afiFile } from './afi-file';
import { bureauSheet, mailBureau } from './bureau';
import { contrataFile } from './contrata-file';
import { FiledMovement } from './filed-movement';
import { loadPeopleOf } from './personal-data';

export const SELECTION = z.array(idSchema).min(1).max(MAX_PAGE_ROWS);

export const FILING_INPUT = z.strictObject({ ids: SELECTION, kind: z.enum(FILING_KINDS) });

type Kind = (typeof FILING_KINDS)[number];

/** The bureau annuls too. We have no layout for an annulment, and the SEPE hears only of a contract's start. */
const MOVEMENTS_IN: Record<Kind, Registration['kind'][]> = {
  afi: ['register', 'deregister'],
  contrata: ['register'],
  bureau: ['register', 'deregister', 'annul'],
};

export async function loadSelection(ctx: Context, ids: number[]): Promise<Registration[]> {
  if (!isGranted(ctx.actor.role)) throw forbidden();
  const rows = await getRows(ctx, registrations, { id: ids });
  if (rows.length < new Set(ids).size) throw conflict('movement_no_longer_due');
  return rows.sort(
    (a, b) =>
      a.date.localeCompare(b.date) ||
      Number(b.kind === 'register') - Number(a.kind === 'register') ||
      a.id - b.id,
  );
}

async function buildFile(ctx: Context, kind: Kind, rows: Registration[]): Promise<Attachment> {
  const { name, taxId, timeZone } = await loadSettings(ctx, organisation);
  if (!name || !taxId) throw conflict('transfer_organisation_incomplete');
  const sender = {
    name,
    taxId,
    ...wallClock(ctx.now, timeZone),
    fileName: randomBytes(4).toString('hex').toUpperCase(),
  };
  const hired = await getRows(ctx, contracts, { id: rows.map(({ contractId }) => contractId) });
  if (kind === 'bureau') return bureauSheet(ctx, rows, hired, sender.fileName);
  const settings = await loadSettings(ctx, socialSecurity);
  const people = await loadPeopleOf(ctx, rows);
  const movements = rows.map((row) => {
    const [contract, person] = [hired.find(({ id }) => id === row.contractId), people.get(row.userId)];
    if (!contract || !person) throw conflict('movement_no_longer_due');
    return new FiledMovement(translator(ctx.locale), row, contract, person, settings);
  });
  return (kind === 'afi' ? afiFile : contrataFile)(movements, sender);
}

export function makeFiling(
  outer: Context,
  { ids, kind }: z.output<typeof FILING_INPUT>,
): Promise<Row<typeof filings>> {
  return inTransaction(outer, async (ctx) => {
    const key = kind === 'contrata' ? 'contractFilingId' : 'filingId';
    const rows = (await loadSelection(ctx, ids)).filter((row) => MOVEMENTS_IN[kind].includes(row.kind));
    if (rows.length === 0) throw conflict('filing_empty');
    const filed = rows.find((row) => row[key] || (kind !== 'contrata' && row.status === 'done'));
    if (filed) throw conflict('movement_already_filed', { name: filed.label });
    const file = await buildFile(ctx, kind, rows);
    const filing = await insertRow(ctx, filings, {
      kind,
      date: await today(ctx),
      movementCount: rows.length,
      fileId: await storeFile(ctx, file),
    });
    for (const row of rows) await changeRow(ctx, registrations, row, { [key]: filing.id });
    if (kind === 'bureau')
      await mailBureau(ctx, translator(ctx.locale)('registrations.title'), file, {
        resource: filings,
        id: filing.id,
      });
    return filing;
  });
}

/** For a file that was never sent, or was refused. Its movements can then enter another. */
export async function withdrawFiling(
  ctx: Context,
  filing: Row<typeof filings>,
): Promise<Row<typeof filings>> {
  for (const key of ['filingId', 'contractFilingId'])
    for (const row of await getRowsUnchecked(ctx, registrations, { [key]: filing.id }))
      await changeRow(ctx, registrations, row, { [key]: null });
  return changeRow(ctx, filings, filing, { status: 'voided' }, 'withdraw');
}
