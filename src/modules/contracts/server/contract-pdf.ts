import { presentDocument } from '@modules/users/server';
import { formatTimestamp } from '@platform/domain/dates';
import { formatValue } from '@platform/domain/format-value';
import { organisation } from '@platform/domain/organisation';
import type { Warning } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import type { Attachment } from '@platform/server/files/files';
import { facts, heading, letterhead, note, partyBlock, signatures } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { unprintableWarnings } from '@platform/server/pdf/unprintable';
import { loadSettings, readerOf } from '@platform/server/settings/settings';
import { contracts } from '../resource';
import { PRINTED_TERMS, readContractText, type FieldName } from './contract-text';
import type { Contract } from './prepare-contract';

/** Signing freezes the text, so what the PDF cannot print is named while it is a draft. */
export async function unprintableTerms(ctx: Context, row: Contract): Promise<Warning[]> {
  if (row.status !== 'draft') return [];
  const contract = await presentDocument(ctx, contracts, row);
  const reader = await readerOf(ctx);
  const printed: FieldName[] = ['professionalId', ...PRINTED_TERMS];
  const texts = printed.map((name): [string, string] => [
    fieldLabel(reader.t, contracts.name, name),
    formatValue(reader, contracts.name, name, contracts.fields[name], contract),
  ]);
  return unprintableWarnings(Object.fromEntries(texts));
}

/** It shows only what the contract itself holds: an editor who downloads it has no access to the account. */
export async function contractPdf(
  ctx: Context,
  row: Contract,
  { isAccepted = false } = {},
): Promise<Attachment> {
  const { terms, paragraphs } = await readContractText(ctx, row);
  const contract = await presentDocument(ctx, contracts, row);
  const employer = await loadSettings(ctx, organisation);
  const reader = await readerOf(ctx);
  const { t } = reader;
  const label = (name: FieldName): string => fieldLabel(t, contracts.name, name);
  const text = (name: FieldName): string =>
    formatValue(reader, contracts.name, name, contracts.fields[name], contract);
  const professional = { name: text('professionalId'), taxId: contract.professionalTaxId };
  const isService = contract.contractType === 'freelance';
  const title = isService ? t('contracts.pdf.serviceTitle') : t('contracts.pdf.title');

  const acceptance = { name: professional.name, at: formatTimestamp(ctx.now.toISOString(), reader.timeZone) };
  return renderPdf(ctx, {
    watermark:
      row.status === 'annulled'
        ? { text: text('status').toUpperCase(), opacity: 0.15, bold: true }
        : undefined,
    title: `${title} · ${contract.label}`,
    fileName: `${t('contracts.one')} ${professional.name} ${contract.startDate}`,
    content: [
      await letterhead(ctx, title, t('contracts.pdf.reference', { id: contract.id })),
      {
        columnGap: 24,
        columns: [
          partyBlock(
            t('contracts.pdf.organisation'),
            employer,
            employer.contributionAccount ? `CCC ${employer.contributionAccount}` : '',
          ),
          partyBlock(
            label('professionalId'),
            professional,
            contract.socialSecurityNumber
              ? `${label('socialSecurityNumber')}: ${contract.socialSecurityNumber}`
              : '',
          ),
        ],
      },
      heading(t('contracts.pdf.terms')),
      facts([...terms, [label('registeredOn'), text('registeredOn')]]),
      paragraphs.map((paragraph) => ({ text: paragraph, marginTop: 14 })),
      signatures(
        t('contracts.pdf.signedFor', { name: employer.name ?? t('contracts.pdf.organisation') }),
        isAccepted ? t('contracts.pdf.accepted', acceptance) : professional.name,
      ),
      isService ? [] : note(t('contracts.pdf.notice')),
    ],
  });
}
