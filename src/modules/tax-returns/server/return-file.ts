import { conflict } from '@platform/domain/errors';
import { organisation } from '@platform/domain/organisation';
import { isPersonsTaxId, nationalTaxIdOf } from '@platform/domain/party';
import { splitPersonName } from '@platform/domain/person-name';
import { QUARTER_NAMES } from '@platform/domain/quarters';
import { recordAudit } from '@platform/server/audit';
import type { Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import type { Attachment } from '@platform/server/files/files';
import { asciiLine, fixedRecord, type FixedField } from '@platform/server/fixed-width';
import { loadSettings } from '@platform/server/settings/settings';
import { RESULT_BOX } from '../domain/boxes';
import { designOf, type DesignField, type RecordDesign } from '../domain/designs';
import {
  returnName,
  type Boxes,
  type Figures,
  type Form,
  type ReturnKey,
  type ReturnRow,
} from '../domain/tax-return';
import { filedReturns, type FiledReturn } from '../resource';
import { hasUnknownRate, lacksTaxId } from './checks';
import { loadFigures, loadRectification } from './figures';
import { loadFiled } from './filed-figures';

type RecordValues = Record<string, string | number | null | undefined>;

/** Capitals, digits and blanks, with no accents. Ñ and Ç stay. */
const filedText = (text: string): string =>
  text
    .normalize('NFC')
    .toUpperCase()
    .replace(/[^ÑÇ]+/g, (rest) => asciiLine(rest).toUpperCase())
    .replace(/['.]/g, '')
    .replace(/[^A-Z\dÑÇ]+/g, ' ')
    .trim();

/** Writes any record from its design. `name` says whose it is, for a refusal. */
function writeRecord({ length, fields }: RecordDesign, values: RecordValues, name: string): string {
  function toField([at, width, type, key]: DesignField): FixedField {
    const value = (key.startsWith('=') ? key.slice(1) : values[key]) ?? '';
    if (type === 'text') return { at, length: width, value: String(value) };
    if (type === 'name') return { at, length: width, value: filedText(String(value)), clip: true };
    const [isNegative, digits] = [Number(value) < 0, String(value).replace('-', '')];
    if (isNegative && type === 'number') throw conflict('return_negative_amount', { name, position: at });
    const sign = { number: '', signed: isNegative ? 'N' : '', sign: isNegative ? 'N' : ' ' }[type];
    return { at, length: width, value: sign + digits.padStart(width - sign.length, '0') };
  }
  return fixedRecord(length, fields.map(toField), name);
}

function rowValues(form: Form, row: ReturnRow): RecordValues {
  const { kind, corrects, country, baseCents } = row;
  const [key, rest] = [kind.charAt(0), kind.slice(1)];
  const isAbroad = form === '347' && country !== 'ES';
  if (lacksTaxId(form, row)) throw conflict('return_lacks_tax_id', { name: row.name });
  if (!filedText(row.filedName)) throw conflict('return_name_unwritable', { name: row.name });
  return {
    key,
    name: row.filedName,
    taxId: row.taxId,
    vatNumber: row.vatNumber,
    accrualYear: row.accrualYear,
    base: baseCents,
    tax: row.taxCents,
    province: isAbroad ? 99 : row.province,
    country: isAbroad ? country : '',
    ...(key === 'A'
      ? {
          ...row.personal,
          contract: rest,
          reverseCharge: rest,
          contributions: Math.max(0, row.contributionsCents),
        }
      : { subkey: rest }),
    ...Object.fromEntries(QUARTER_NAMES.map((quarter, index) => [quarter, row.quarterCents[index]])),
    ...(corrects && {
      correctedYear: corrects.year,
      correctedPeriod: `${corrects.quarter}T`,
      correctedBase: corrects.declaredCents + baseCents,
      declaredBase: corrects.declaredCents,
    }),
  };
}

/** I is to pay, C to carry forward, and N nothing. A direct debit or a refund is chosen on the agency's site. */
function typeOf(form: Form, boxes: Boxes): string {
  if ((boxes[RESULT_BOX[form] ?? ''] ?? 0) > 0) return 'I';
  return (boxes[69] ?? 0) < 0 ? 'C' : 'N';
}

/** What all the records of a file share. `earlier` is the return that it rectifies. */
async function loadHeadValues(
  ctx: Context,
  { form, year, quarter }: ReturnKey,
  { boxes, items }: Figures,
  earlier?: FiledReturn,
): Promise<RecordValues> {
  const { name, taxId, phone } = await loadSettings(ctx, organisation);
  if (!name || !taxId) throw conflict('return_lacks_organisation');
  const [unknown] = items.filter(hasUnknownRate);
  if (unknown) throw conflict('return_unknown_rate', { name: unknown.label });
  const person = isPersonsTaxId(taxId) ? splitPersonName(name) : undefined;
  const ownSurnames = person ? [person.firstSurname, person.secondSurname].join(' ') : name;
  return {
    ...boxes,
    year,
    period: `${quarter}T`,
    type: typeOf(form, boxes),
    ownTaxId: nationalTaxIdOf({ taxId }),
    ownSurnames,
    ownGivenName: person?.givenName,
    ownName: [ownSurnames, person?.givenName].join(' '),
    contactName: name,
    phone: phone?.replace(/\D/g, '').slice(-9),
    number: `${form}${year}${quarter ?? 0}${String(earlier?.id ?? 0).padStart(5, '0')}`,
    exemptFrom390: quarter === 4 ? 2 : 0,
    isInactive: items.length === 0 ? 'X' : '',
    ...(earlier && { rectifies: 'X', replaces: 'S', earlierNumber: earlier.receiptNumber }),
  };
}

/** The figures to download: those of the return, or of the one that would rectify it. */
export async function loadForDownload(
  ctx: Context,
  key: ReturnKey,
  isRectifying: boolean,
): Promise<{ figures: Figures; earlier?: FiledReturn }> {
  const filed = await loadFiled(ctx, key);
  if (!isRectifying)
    return {
      figures: await loadFigures(ctx, key),
      earlier: filed?.replacesId ? await getRow(ctx, filedReturns, filed.replacesId) : undefined,
    };
  const figures = filed && (await loadRectification(ctx, filed));
  if (!figures) throw conflict('return_has_no_difference', { name: returnName(key) });
  return { figures, earlier: filed };
}

export async function returnFile(ctx: Context, key: ReturnKey, isRectifying: boolean): Promise<Attachment> {
  const { form, year, quarter } = key;
  if (form === '390') throw conflict('return_has_no_file');
  const { figures, earlier } = await loadForDownload(ctx, key, isRectifying);
  const values = await loadHeadValues(ctx, key, figures, earlier);
  const title = returnName(key);
  const { head, row, rectification = row, ...pages } = designOf(key).records;
  let text: string;
  if (head && row && rectification) {
    // The people first, so that a refusal names the one whose amount is at fault.
    const rows = figures.rows.map((each) =>
      writeRecord(each.corrects ? rectification : row, { ...values, ...rowValues(form, each) }, each.name),
    );
    text = [writeRecord(head, values, title), ...rows].map((line) => `${line}\r\n`).join('');
  } else {
    const tag = `T${form}0${year}${quarter}T0000`;
    const written = Object.values(pages).map((page) => writeRecord(page, values, title));
    text = `<${tag}><AUX>${' '.repeat(300)}</AUX>${written.join('')}</${tag}>`;
  }
  await recordAudit(ctx, filedReturns.name, 'export', { id: 0, label: title });
  return {
    name: `${form}-${year}${quarter ? `-${quarter}T` : ''}.${head ? 'txt' : form}`,
    mediaType: 'text/plain; charset=iso-8859-1',
    content: Buffer.from(text, 'latin1'),
  };
}
