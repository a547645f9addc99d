/** A SEPA credit transfer order, after the Spanish banks' guide to ISO 20022 pain.001. */
import anyAscii from 'any-ascii';
import { totalPaid } from '@modules/payments';
import type { Day } from '@platform/domain/dates';
import { centsToDecimalText } from '@platform/domain/numbers';
import { clip, element, optional, xmlDocument, type XmlChild, type XmlElement } from '@platform/server/xml';
import type { Transfer } from '../domain/by-payee';
import type { PayerAddress } from '../resource';

export interface TransferOrder {
  format: 'pain_03' | 'pain_09';
  id: string;
  /** Local time, as `2026-10-07T12:00:00`. */
  createdAt: string;
  executionDate: Day;
  debtor: {
    name: string;
    taxId: string;
    suffix: string;
    iban: string;
    bic: string | null;
    address?: PayerAddress;
  };
  /** Salaries. */
  transfers: Transfer[];
  /** Whatever is not pay, which banks want in a block of its own. */
  others?: Transfer[];
}

const SCHEMAS = { pain_03: 'pain.001.001.03', pain_09: 'pain.001.001.09' };
const NAME_LENGTH = 70;
const CONCEPT_LENGTH = 140;

/** Banks take only the basic Latin set, though the schema would let anything through. */
export function sepaText(text: string, maxLength = NAME_LENGTH): string {
  // Left to the library, a pictogram would be spelt out and the dot of the Catalan l·l would be lost.
  const marked = text
    .replace(/\p{Extended_Pictographic}/gu, ' ')
    .replaceAll('&', '+')
    .replaceAll('·', '.');
  return clip(
    anyAscii(marked)
      .replace(/[^a-zA-Z0-9/?:().,'+-]+/g, ' ')
      .trim(),
    maxLength,
  );
}

/** A name in another script has no one Latin spelling, so the bank could not check it against the account. */
export const canWriteName = (name: string): boolean =>
  /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u.test(name);

const postalAddress = ({ street, postalCode, town, country }: PayerAddress): XmlElement =>
  element('PstlAdr', [
    optional('StrtNm', sepaText(street ?? '', 70)),
    optional('PstCd', sepaText(postalCode ?? '', 16)),
    element('TwnNm', sepaText(town, 35)),
    element('Ctry', country),
  ]);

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

export function sepaXml({
  format,
  id,
  createdAt,
  executionDate,
  debtor,
  transfers,
  others = [],
}: TransferOrder): string {
  const is2019 = format === 'pain_09';
  const name = element('Nm', sepaText(debtor.name));
  const controls = (some: Transfer[]): XmlElement[] => [
    element('NbOfTxs', some.length),
    element('CtrlSum', centsToDecimalText(totalPaid(some))),
  ];
  const other = (value: string): XmlElement => element('Othr', [element('Id', value)]);
  const bank = debtor.bic ? element(is2019 ? 'BICFI' : 'BIC', debtor.bic) : other('NOTPROVIDED');

  const header = element('GrpHdr', [
    element('MsgId', id),
    element('CreDtTm', createdAt),
    ...controls([...transfers, ...others]),
    element('InitgPty', [name, element('Id', [element('OrgId', [other(debtor.taxId + debtor.suffix)])])]),
  ]);
  const block = (some: Transfer[], isSalary: boolean): XmlChild =>
    some.length > 0 &&
    element('PmtInf', [
      element('PmtInfId', isSalary ? id : `${id}-P`),
      element('PmtMtd', 'TRF'),
      ...controls(some),
      element('PmtTpInf', [
        element('SvcLvl', [element('Cd', 'SEPA')]),
        isSalary && element('CtgyPurp', [element('Cd', 'SALA')]),
      ]),
      element('ReqdExctnDt', is2019 ? [element('Dt', executionDate)] : executionDate),
      element('Dbtr', [name, debtor.address && postalAddress(debtor.address)]),
      account('DbtrAcct', debtor.iban),
      element('DbtrAgt', [element('FinInstnId', [bank])]),
      element('ChrgBr', 'SLEV'),
      ...some.map(transaction),
    ]);
  return xmlDocument(
    element(
      'Document',
      [element('CstmrCdtTrfInitn', [header, block(transfers, true), block(others, false)])],
      {
        xmlns: `urn:iso:std:iso:20022:tech:xsd:${SCHEMAS[format]}`,
      },
    ),
  );
}
