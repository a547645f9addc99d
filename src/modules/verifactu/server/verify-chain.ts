import { invoices } from '@modules/invoices';
import { MINUTE_MS } from '@platform/domain/dates';
import type { BaseContext } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { parseXml, textAt } from '@platform/server/read-xml';
import type { ChainFault, ChainReport } from '../domain/records';
import { annulmentHash, registrationHash, type HashedValues } from './hash';
import { invoiceValues, type Invoice } from './record-xml';
import type { Chain, StoredRecord } from './tables';

const PAGE = 1_000;
/** Orden HAC/1177/2024, art. 7.f: a clock may be a minute out. */
const CLOCK_MARGIN_MS = MINUTE_MS;

/** The XML is the record, so the values come from it and not from the columns beside it. */
async function readRecord(
  xml: string,
): Promise<{ values: HashedValues; hash: string; isAnnulment: boolean }> {
  const root = await parseXml(xml);
  const text = (path: string): string => textAt(root, path);
  const isAnnulment = root?.localName === 'RegistroAnulacion';
  const suffix = isAnnulment ? 'Anulada' : '';
  return {
    isAnnulment,
    hash: text('Huella'),
    values: {
      IDEmisorFactura: text(`IDFactura/IDEmisorFactura${suffix}`),
      NumSerieFactura: text(`IDFactura/NumSerieFactura${suffix}`),
      FechaExpedicionFactura: text(`IDFactura/FechaExpedicionFactura${suffix}`),
      TipoFactura: text('TipoFactura'),
      CuotaTotal: text('CuotaTotal'),
      ImporteTotal: text('ImporteTotal'),
      Huella: text('Encadenamiento/RegistroAnterior/Huella'),
      FechaHoraHusoGenRegistro: text('FechaHoraHusoGenRegistro'),
    },
  };
}

/** Checks a record against its own hash, the record before it, the clock and, where given, its invoice. */
export async function faultOf(
  record: StoredRecord,
  previous: StoredRecord | undefined,
  now: Date,
  invoice?: Invoice,
): Promise<ChainFault | null> {
  const { values, hash, isAnnulment } = await readRecord(record.xml);
  const hashOf = isAnnulment ? annulmentHash : registrationHash;
  if (hash !== record.hash || hashOf(values) !== hash || isAnnulment !== Boolean(record.isAnnulment))
    return 'altered';
  if ((previous?.position ?? 0) !== record.position - 1) return 'missing';
  if (values.Huella !== (previous?.hash ?? '')) return 'broken_link';
  const time = Date.parse(values.FechaHoraHusoGenRegistro);
  const earliest = previous ? Date.parse(previous.generatedAt) : time;
  if (time < earliest - CLOCK_MARGIN_MS || time > now.getTime() + CLOCK_MARGIN_MS) return 'out_of_order';
  if (!invoice) return null;
  const isSame = hashOf({ ...values, ...invoiceValues(invoice) }) === hash;
  return isSame && (!isAnnulment || invoice.status === 'annulled') ? null : 'invoice_differs';
}

async function loadInvoices(ctx: BaseContext, records: StoredRecord[]): Promise<Map<number, Invoice>> {
  const rows = await getRowsUnchecked(ctx, invoices, { id: records.map((record) => record.invoiceId) });
  return new Map(rows.map((row) => [row.id, row]));
}

async function findChainFaults(ctx: BaseContext, chain: Chain): Promise<ChainReport['faults']> {
  const { environment, issuerTaxId } = chain;
  const faults: ChainReport['faults'] = [];
  let previous: StoredRecord | undefined;
  for (;;) {
    const records = await ctx.db
      .selectFrom('verifactu_records')
      .selectAll()
      .where('chainId', '=', chain.id)
      .where('position', '>', previous?.position ?? 0)
      .orderBy('position')
      .limit(PAGE)
      .execute();
    if (records.length === 0) break;
    const recorded = await loadInvoices(ctx, records);
    for (const record of records) {
      const invoice = recorded.get(record.invoiceId);
      const fault = invoice ? await faultOf(record, previous, ctx.clock(), invoice) : 'invoice_differs';
      if (fault) faults.push({ environment, issuerTaxId, position: record.position, fault });
      previous = record;
    }
  }
  // No link would show that the last records are gone; the chain's own count does.
  if ((previous?.position ?? 0) < chain.length)
    faults.push({ environment, issuerTaxId, position: chain.length, fault: 'missing' });
  return faults;
}

/** Recomputes every hash of every chain, and compares each record with its invoice. */
export async function verifyChains(ctx: BaseContext): Promise<ChainReport> {
  const report: ChainReport = { records: 0, faults: [] };
  for (const chain of await ctx.db.selectFrom('verifactu_chains').selectAll().orderBy('id').execute()) {
    report.records += chain.length;
    report.faults = report.faults.concat(await findChainFaults(ctx, chain));
  }
  return report;
}
