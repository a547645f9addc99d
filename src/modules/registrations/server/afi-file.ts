/** The affiliation file of Sistema RED. Its layout was rebuilt from other programs and samples, and has not been through SILTRA. */
import { isTemporary } from '@modules/users';
import type { Day } from '@platform/domain/dates';
import { groupBy } from '@platform/domain/group-by';
import { isPersonsTaxId } from '@platform/domain/party';
import type { Attachment } from '@platform/server/files/files';
import { asciiLine, compactDay, fixedRecord, type FixedField } from '@platform/server/fixed-width';
import { FiledMovement, SPAIN } from './filed-movement';

const LINE_LENGTH = 70;
const END_OF_TEMPORARY_CONTRACT = '93';

/** A text field, a number field, and a run of zeros. */
const text = (at: number, length: number, value: string): FixedField => ({ at, length, value });
const number = (at: number, length: number, value: string | number): FixedField => ({
  at,
  length,
  value: String(value),
  fill: '0',
});
const zeros = (at: number, length: number): FixedField => number(at, length, '');

const segment = (name: string, about: string, ...fields: FixedField[]): string =>
  fixedRecord(LINE_LENGTH, [text(1, 3, name), ...fields], about);

export interface Sender {
  name: string;
  taxId: string;
  day: Day;
  time: string;
  /** Eight capitals and digits. */
  fileName: string;
}

function movementLines(movement: FiledMovement): string[] {
  const { row, person, contract, isArtist } = movement;
  const line = (name: string, ...fields: FixedField[]): string => segment(name, person.label, ...fields);
  const isStart = row.kind === 'register';
  const ending = (): string =>
    isTemporary(contract.contractType) ? END_OF_TEMPORARY_CONTRACT : movement.setting('endSituation');
  // The file sends its confirmation to a Spanish mobile, or to none.
  const mobile = /^(?:\+?34)?([67]\d{8})$/.exec(person.phone?.replace(/[^\d+]/g, '') ?? '')?.[1];
  return [
    line(
      'TRA',
      number(4, 12, movement.number),
      text(16, 4, (movement.isForeigner ? '6' : '1') + SPAIN),
      number(20, 14, movement.personal('dni')),
      text(62, 3, movement.nationality),
    ),
    line('DOM', zeros(43, 5), number(59, 10, mobile ?? '')),
    line('LDD', zeros(4, 5), zeros(49, 2), number(51, 12, mobile ?? ''), text(63, 3, mobile ? '34' : '')),
    line(
      'FAB',
      text(4, 5, isStart ? 'MA 01' : `MB ${ending()}`),
      text(9, 8, compactDay(row.date)),
      number(17, 2, movement.group),
      zeros(20, 2),
      text(22, 3, movement.contractCode),
      zeros(27, 3),
      number(30, 3, isArtist && isStart ? movement.personal('collectiveCode') : ''),
      number(34, 7, isArtist ? movement.personal('categoryCode') : ''),
      ...[zeros(41, 9), zeros(51, 4), zeros(60, 4), zeros(66, 2)],
    ),
    line(
      'DAM',
      isStart ? text(4, 9, `${compactDay(row.date)}S`) : zeros(4, 8),
      zeros(13, 19),
      zeros(33, 11),
      zeros(45, 16),
      zeros(63, 8),
    ),
    line(
      'ODL',
      text(4, 14, movement.setting('agreementCode')),
      text(24, 4, movement.personal('occupationCode')),
      zeros(28, 12),
      zeros(45, 3),
      zeros(51, 8),
    ),
  ];
}

function employerLines(first: FiledMovement, { name, taxId }: Sender): string[] {
  const { account, settings } = first;
  const isPerson = isPersonsTaxId(taxId);
  const personsIdType = /^[XYZ]/.test(taxId) ? '6' : '1';
  const principal = settings.generalAccount ? `0111${settings.generalAccount}` : account;
  return [
    segment(
      'EMP',
      name,
      text(4, 15, account),
      text(19, 4, (isPerson ? personsIdType : '9') + SPAIN),
      number(23, 14, taxId),
      text(39, 15, principal),
    ),
    segment(
      'RZS',
      name,
      text(4, 2, isPerson ? '01' : '02'),
      { ...text(6, 55, asciiLine(name).toUpperCase()), clip: true },
      zeros(61, 8),
    ),
  ];
}

export function afiFile(movements: FiledMovement[], sender: Sender): Attachment {
  const first = movements[0] as FiledMovement;
  const { syntaxVersion, isTest } = first.settings;
  const heading = [
    text(4, 10, `AFI9${syntaxVersion}WSxxx`),
    text(14, 8, first.setting('authorisation')),
    text(30, 12, compactDay(sender.day) + sender.time.slice(0, 5).replace(':', '')),
    text(42, 13, `${sender.fileName}AFIN${isTest ? 'P' : ''}`),
  ];
  const byAccount = [...groupBy(movements, ({ account }) => account).values()];
  const body = byAccount.flatMap((own) => [
    ...employerLines(own[0] as FiledMovement, sender),
    ...own.flatMap(movementLines),
  ]);
  const lines = [
    segment('ETI', sender.name, ...heading, zeros(22, 3), zeros(55, 14)),
    ...body,
    segment('ETF', sender.name, ...heading, number(55, 5, byAccount.length), number(60, 8, body.length + 2)),
  ];
  return {
    name: `${sender.fileName}.AFI`,
    mediaType: 'text/plain',
    content: Buffer.from(lines.map((line) => `${line}\r\n`).join(''), 'latin1'),
  };
}
