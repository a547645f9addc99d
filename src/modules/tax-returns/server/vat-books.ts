/** The VAT record books in the tax agency's design for legal persons (LSIJ, March 2025). Its headings are not translated. */
import { sql } from 'kysely';
import { accrualDayOf } from '@modules/invoices';
import { accruesWithin } from '@modules/invoices/server';
import { bookedOn } from '@modules/purchases';
import { isBookedWithin } from '@modules/purchases/server';
import { CORRECTIVE_TYPES, identityOf, taxTreatment } from '@modules/verifactu/server';
import type { Day } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import { percentOf } from '@platform/domain/money';
import { organisation } from '@platform/domain/organisation';
import type { Taxpayer } from '@platform/domain/party';
import { periodOf, quarterOf, type Quarter } from '@platform/domain/quarters';
import type { Context } from '@platform/server/context';
import type { Attachment } from '@platform/server/files/files';
import { loadSettings } from '@platform/server/settings/settings';
import type { Cell, ColumnType, SheetColumn } from '@platform/server/spreadsheets/sheet';
import { writeXlsx, XLSX_MEDIA_TYPE } from '@platform/server/spreadsheets/write-xlsx';
import { taxes, type TaxSettings } from '../settings';
import { isInvestment, loadBills, loadSales, type Bill, type Sale } from './documents';
import { checkReturn } from './read-return';

/** A heading, its type, and the headings under it if it spans several columns. */
type Heading = [header: string, type: ColumnType, ...subheaders: string[]];

const columnsOf = (headings: Heading[]): SheetColumn[] =>
  headings.flatMap(([header, type, ...under]) =>
    (under.length > 0 ? under : ['']).map((subheader, index) => ({
      header: index === 0 ? header : '',
      subheader,
      type,
      width: 16,
    })),
  );

// prettier-ignore
const OPENING: Heading[] = [
  ['Autoliquidación', 'number', 'Ejercicio'], ['', 'text', 'Periodo'],
  ['Actividad', 'text', 'Código', 'Tipo', 'Grupo o Epígrafe del IAE'], ['Tipo de Factura', 'text'],
];

// prettier-ignore
const closing = (cash: string): Heading[] => [
  ['Tipo de Recargo Eq.', 'number'], ['Cuota Recargo Eq.', 'money'],
  [`${cash} (Operación Criterio de Caja)`, 'text', 'Fecha', 'Importe', 'Medio Utilizado', 'Identificación Medio Utilizado'],
  ['Tipo Retención del IRPF', 'number'], ['Importe Retenido del IRPF', 'money'], ['Registro Acuerdo Facturación', 'text'],
  ['Inmueble', 'text', 'Situación', 'Referencia Catastral'], ['Referencia Externa', 'text'],
];

// prettier-ignore
const ISSUED_COLUMNS = columnsOf([
  ...OPENING, ['Concepto de Ingreso', 'text'], ['Ingreso Computable', 'money'],
  ['Fecha Expedición', 'date'], ['Fecha Operación', 'date'],
  ['Identificación de la Factura', 'text', 'Serie', 'Número', 'Número-Final'],
  ['NIF Destinatario', 'text', 'Tipo', 'Código País', 'Identificación'], ['Nombre Destinatario', 'text'],
  ['Clave de Operación', 'text'], ['Calificación de la Operación', 'text'], ['Operación Exenta', 'text'],
  ['Total Factura', 'money'], ['Base Imponible', 'money'], ['Tipo de IVA', 'number'], ['Cuota IVA Repercutida', 'money'],
  ...closing('Cobro'),
]);

// prettier-ignore
const RECEIVED_COLUMNS = columnsOf([
  ...OPENING, ['Concepto de Gasto', 'text'], ['Gasto Deducible', 'money'],
  ['Fecha Expedición', 'date'], ['Fecha Operación', 'date'],
  ['Identificación Factura del Expedidor', 'text', '(Serie-Número)', 'Número-Final'],
  ['Fecha Recepción', 'date'], ['Número Recepción', 'text'], ['Número Recepción Final', 'text'],
  ['NIF Expedidor', 'text', 'Tipo', 'Código País', 'Identificación'], ['Nombre Expedidor', 'text'],
  ['Clave de Operación', 'text'], ['Bien de Inversión', 'text'], ['Inversión del Sujeto Pasivo', 'text'],
  ['Deducible en Periodo Posterior', 'text'], ['Periodo Deducción', 'text', 'Ejercicio', 'Periodo'],
  ['Total Factura', 'money'], ['Base Imponible', 'money'], ['Tipo de IVA', 'number'],
  ['Cuota IVA Soportado', 'money'], ['Cuota Deducible', 'money'], ...closing('Pago'),
]);

const NAME_LENGTH = 40;

function openingCells({ activityCode, activityHeading }: TaxSettings, day: Day, type: string): Cell[] {
  const { year, quarter } = quarterOf(day);
  // The two empty cells are for income tax, which a company does not keep here.
  return [
    year,
    `${quarter}T`,
    activityCode?.charAt(0),
    activityCode?.slice(1),
    activityHeading,
    type,
    null,
    null,
  ];
}

function partyCells(party: Taxpayer & { name: string }): Cell[] {
  const {
    type,
    country,
    id = party.taxId,
  } = identityOf({ ...party, taxId: party.taxId ?? null, country: party.country ?? null }) ?? {};
  return [type === 'NIF' ? null : type, country, id, party.name.slice(0, NAME_LENGTH)];
}

function issuedRows(settings: TaxSettings, sale: Sale): Cell[][] {
  const type = sale.correctsId ? CORRECTIVE_TYPES[sale.correctionCause ?? 'other'] : 'F1';
  return sale.vatBreakdown.map((group) => {
    const { regime, qualification } = taxTreatment(group);
    const isExempt = qualification.startsWith('E');
    return [
      ...openingCells(settings, accrualDayOf(sale), type),
      ...[
        sale.listedOn,
        accrualDayOf({ ...sale, countsOn: null }),
        null,
        sale.code,
        null,
        ...partyCells(sale.customer),
      ],
      ...[regime, isExempt ? null : qualification, isExempt ? qualification : null],
      ...[group.baseCents + group.vatCents, group.baseCents, group.vatRate, group.vatCents],
    ];
  });
}

function receivedRows(settings: TaxSettings, bill: Bill, number: number): Cell[][] {
  const yesOrNo = (holds: boolean): string => (holds ? 'S' : 'N');
  return (bill.vatBreakdown ?? []).map(({ baseCents, vatRate, vatCents }) => [
    ...openingCells(settings, bookedOn(bill), bill.correctsId ? 'R4' : 'F1'),
    ...[
      bill.date,
      null,
      bill.supplierCode,
      null,
      bookedOn(bill),
      number,
      null,
      ...partyCells(bill.supplier ?? { name: '' }),
    ],
    bill.vatTreatment === 'eu_services' ? '09' : '01',
    ...[yesOrNo(isInvestment(bill)), yesOrNo(bill.vatTreatment === 'reverse_charge'), 'N', null, null],
    ...[baseCents + vatCents, baseCents, vatRate, vatCents, percentOf(vatCents, bill.deductibleRate)],
  ]);
}

/** From January to the end of the quarter, as the agency imports them. A ticket is no invoice, and stays out. */
export async function vatBooks(ctx: Context, { year, quarter }: Quarter): Promise<Attachment> {
  await checkReturn(ctx, { form: '303', year, quarter });
  const settings = await loadSettings(ctx, taxes);
  const { name, taxId } = await loadSettings(ctx, organisation);
  if (!name || !taxId) throw conflict('return_lacks_organisation');
  const period = { from: `${year}-01-01`, to: periodOf({ year, quarter }).to };
  const sales = await loadSales(ctx, accruesWithin(period));
  const bills = await loadBills(
    ctx,
    sql`${isBookedWithin(period)} and "supplierId" is not null and "supplierCode" is not null`,
  );
  const content = await writeXlsx([
    { name: 'EXPEDIDAS', columns: ISSUED_COLUMNS, rows: sales.flatMap((sale) => issuedRows(settings, sale)) },
    {
      name: 'RECIBIDAS',
      columns: RECEIVED_COLUMNS,
      rows: bills.flatMap((bill, index) => receivedRows(settings, bill, index + 1)),
    },
  ]);
  return { name: `${year}${taxId}C${name}.xlsx`, mediaType: XLSX_MEDIA_TYPE, content };
}
