/** A SEPA credit transfer order for salaries, after the Spanish banks' guide to ISO 20022 pain.001. */
import type { Day } from '@domain/dates';
import { centsToDecimalText, sum } from '@domain/numbers';
import { clip, element, xmlDocument, type XmlElement } from '@server/xml/xml';

export interface Transfer {
  id: string;
  name: string;
  iban: string;
  amountCents: number;
  concept: string;
}

export interface TransferOrder {
  format: 'pain_03' | 'pain_09';
  id: string;
  /** Local time, as `2026-10-07T12:00:00`. */
  createdAt: string;
  executionDate: Day;
  debtor: { name: string; taxId: string; suffix: string; iban: string; bic: string | null };
  transfers: Transfer[];
}

const SCHEMAS = { pain_03: 'pain.001.001.03', pain_09: 'pain.001.001.09' };
const NAME_LENGTH = 70;
const CONCEPT_LENGTH = 140;

/** Letters that Unicode does not take apart into a plain letter and an accent, and marks with a close stand-in. */
const STAND_INS: Record<string, string> = {
  '&': '+',
  '’': "'",
  '–': '-',
  '·': '.',
  ß: 'ss',
  æ: 'ae',
  Æ: 'AE',
  œ: 'oe',
  Œ: 'OE',
  ø: 'o',
  Ø: 'O',
  ł: 'l',
  Ł: 'L',
  đ: 'd',
  Đ: 'D',
  ı: 'i',
};

/** Banks take only the basic Latin set, though the schema would let anything through. */
export function sepaText(text: string, maxLength = NAME_LENGTH): string {
  const plain = text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^a-zA-Z0-9/?:().,'+ -]/gu, (mark) => STAND_INS[mark] ?? ' ');
  return clip(plain.replace(/ +/g, ' ').trim(), maxLength);
}

const account = (name: string, iban: string): XmlElement =>
  element(name, [element('Id', [element('IBAN', iban)])]);

const transaction = ({ id, name, iban, amountCents, concept }: Transfer): XmlElement =>
  element('CdtTrfTxInf', [
    element('PmtId', [element('EndToEndId', id)]),
    element('Amt', [element('InstdAmt', centsToDecimalText(amountCents), { Ccy: 'EUR' })]),
    element('Cdtr', [element('Nm', sepaText(name))]),
    account('CdtrAcct', iban),
    element('RmtInf', [element('Ustrd', sepaText(concept, CONCEPT_LENGTH))]),
  ]);

export function sepaXml({ format, id, createdAt, executionDate, debtor, transfers }: TransferOrder): string {
  const is2019 = format === 'pain_09';
  const name = element('Nm', sepaText(debtor.name));
  const controls = [
    element('NbOfTxs', transfers.length),
    element('CtrlSum', centsToDecimalText(sum(transfers.map(({ amountCents }) => amountCents)))),
  ];
  const other = (value: string): XmlElement => element('Othr', [element('Id', value)]);
  const bank = debtor.bic ? element(is2019 ? 'BICFI' : 'BIC', debtor.bic) : other('NOTPROVIDED');

  const header = element('GrpHdr', [
    element('MsgId', id),
    element('CreDtTm', createdAt),
    ...controls,
    element('InitgPty', [name, element('Id', [element('OrgId', [other(debtor.taxId + debtor.suffix)])])]),
  ]);
  const payment = element('PmtInf', [
    element('PmtInfId', id),
    element('PmtMtd', 'TRF'),
    ...controls,
    element('PmtTpInf', [
      element('SvcLvl', [element('Cd', 'SEPA')]),
      element('CtgyPurp', [element('Cd', 'SALA')]),
    ]),
    element('ReqdExctnDt', is2019 ? [element('Dt', executionDate)] : executionDate),
    element('Dbtr', [name]),
    account('DbtrAcct', debtor.iban),
    element('DbtrAgt', [element('FinInstnId', [bank])]),
    element('ChrgBr', 'SLEV'),
    ...transfers.map(transaction),
  ]);
  return xmlDocument(
    element('Document', [element('CstmrCdtTrfInitn', [header, payment])], {
      xmlns: `urn:iso:std:iso:20022:tech:xsd:${SCHEMAS[format]}`,
    }),
  );
}
