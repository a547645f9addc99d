/** The spreadsheet and the mail for a payroll bureau that files on the organisation's behalf. */
import { contracts } from '@modules/contracts';
import type { Contract } from '@modules/contracts/server';
import { users } from '@modules/users';
import { conflict } from '@platform/domain/errors';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import type { Attachment } from '@platform/server/files/files';
import { queueMail, type Mail } from '@platform/server/mail/queue-mail';
import { loadSettings } from '@platform/server/settings/settings';
import type { ColumnType, SheetColumn } from '@platform/server/spreadsheets/sheet';
import { writeXlsx, XLSX_MEDIA_TYPE } from '@platform/server/spreadsheets/write-xlsx';
import { translator } from '@platform/server/texts';
import { registrations, type Registration } from '../resources/registrations';
import { socialSecurity } from '../settings';
import { loadPeopleOf } from './personal-data';

export async function bureauSheet(
  ctx: Context,
  rows: Registration[],
  hired: Contract[],
  fileName: string,
): Promise<Attachment> {
  const t = translator(ctx.locale);
  const people = await loadPeopleOf(ctx, rows);
  const personal = ['dni', 'socialSecurityNumber', 'occupationCode'] as const;
  const column = (owner: string, name: string, type: ColumnType = 'text'): SheetColumn => ({
    header: fieldLabel(t, owner, name),
    type,
  });
  const columns = [
    column(registrations.name, 'kind'),
    column(registrations.name, 'date', 'date'),
    column(registrations.name, 'userId'),
    ...personal.map((name) => column(users.name, name)),
    ...['contractType', 'contributionGroup', 'jobCategory', 'concept'].map((name) =>
      column(contracts.name, name),
    ),
  ];
  const cells = rows.map(({ kind, date, userId, contractId, concept }) => {
    const [person, contract] = [people.get(userId), hired.find(({ id }) => id === contractId)];
    const type = contract && optionLabel(t, contracts.name, 'contractType', contract.contractType);
    return [
      optionLabel(t, registrations.name, 'kind', kind),
      date,
      person?.label,
      ...personal.map((name) => person?.[name]),
      type,
      contract?.contributionGroup,
      contract?.jobCategory,
      concept,
    ];
  });
  return {
    name: `${fileName}.xlsx`,
    mediaType: XLSX_MEDIA_TYPE,
    content: await writeXlsx([{ name: t('registrations.title'), columns, rows: cells }]),
  };
}

export async function mailBureau(
  ctx: Context,
  subject: string,
  file: Attachment,
  about?: Mail['about'],
): Promise<void> {
  const { bureauEmail } = await loadSettings(ctx, socialSecurity);
  if (!bureauEmail) throw conflict('bureau_has_no_email');
  await queueMail(ctx, {
    to: bureauEmail,
    locale: ctx.locale,
    subject,
    paragraphs: [translator(ctx.locale)('filings.mailBody')],
    attachments: [file],
    about,
  });
}
