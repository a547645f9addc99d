import { presentDocument } from '@modules/users/server';
import { formatValue } from '@platform/domain/format-value';
import { organisation } from '@platform/domain/organisation';
import type { Row } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import type { Attachment } from '@platform/server/files/files';
import { facts, heading, letterhead, partyBlock, signatures } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { loadSettings, readerOf } from '@platform/server/settings/settings';
import { ppe } from '../resources/ppe';

type FieldName = keyof typeof ppe.fields;

const FACTS: FieldName[] = ['item', 'equipment', 'riskCovered', 'size', 'deliveredOn', 'expiresOn'];

/** Once acknowledged it says when; until then it has lines to sign on paper. */
export async function receiptPdf(ctx: Context, row: Row<typeof ppe>): Promise<Attachment> {
  const delivery = await presentDocument(ctx, ppe, row);
  const employer = await loadSettings(ctx, organisation);
  const reader = await readerOf(ctx);
  const { t } = reader;
  const text = (name: FieldName): string => formatValue(reader, ppe.name, name, ppe.fields[name], delivery);
  const name = text('userId');

  return renderPdf(ctx, {
    title: `${t('ppe.receipt.title')} · ${delivery.label}`,
    fileName: `${t('ppe.receipt.title')} ${name} ${delivery.deliveredOn}`,
    content: [
      await letterhead(ctx, t('ppe.receipt.title'), t('ppe.receipt.reference', { id: delivery.id })),
      {
        columnGap: 24,
        columns: [partyBlock(t('ppe.receipt.from'), employer), partyBlock(t('ppe.receipt.to'), { name })],
      },
      heading(t('ppe.one')),
      facts(FACTS.map((field) => [fieldLabel(t, ppe.name, field), text(field)])),
      { text: t('ppe.actions.acknowledge.confirm'), marginTop: 18 },
      delivery.acknowledgedAt
        ? {
            text: t('ppe.receipt.acknowledged', { name, at: text('acknowledgedAt') }),
            bold: true,
            marginTop: 12,
          }
        : signatures(employer.name ?? t('ppe.receipt.from'), name),
    ],
  });
}
