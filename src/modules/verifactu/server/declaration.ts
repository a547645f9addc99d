/** The `declaración responsable`, with the items and in the order of Orden HAC/1177/2024, art. 15.1. */
import { formatDay } from '@platform/domain/dates';
import { DEFAULT_LOCALE } from '@platform/domain/locales';
import type { BaseContext } from '@platform/server/context';
import type { Attachment } from '@platform/server/files/files';
import { signatures } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { COLOURS } from '@platform/server/pdf/style';
import { loadSettings } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import type { Declaration } from '../domain/records';
import { verifactu } from '../domain/settings';
import { SYSTEM } from './record-xml';

const LETTERS = 'abcdefghijkl';

export async function readDeclaration(ctx: BaseContext): Promise<Declaration> {
  const t = translator(ctx.locale);
  const { makerName, makerTaxId, makerAddress, declaredVersion, declaredOn, declaredAt } = await loadSettings(
    ctx,
    verifactu,
  );
  const isDeclared = declaredOn && declaredAt && declaredVersion === SYSTEM.version;
  const values = {
    systemName: SYSTEM.name,
    systemId: SYSTEM.id,
    systemVersion: SYSTEM.version,
    components: t('verifactu.declaration.components'),
    onlyVerifactu: t('common.yes'),
    manyTaxpayers: t('common.no'),
    signatures: t('verifactu.declaration.noSignatures'),
    makerName,
    makerTaxId,
    makerAddress,
    compliance: t('verifactu.declaration.statement'),
    signed: isDeclared ? `${formatDay(declaredOn)}, ${declaredAt}` : null,
  };
  return {
    isComplete: Object.values(values).every(Boolean),
    items: Object.entries(values).map(([name, value], index) => ({
      letter: LETTERS.charAt(index),
      label: t(`verifactu.declaration.items.${name}`),
      value: value ?? '',
    })),
  };
}

/** The copy to sign and keep, which is in Spanish whoever asks for it. */
export async function declarationPdf(outer: BaseContext): Promise<Attachment> {
  const ctx = { ...outer, locale: DEFAULT_LOCALE };
  const t = translator(ctx.locale);
  const { isComplete, items } = await readDeclaration(ctx);
  return renderPdf(ctx, {
    title: `${t('verifactu.declaration.title')} ${SYSTEM.name} ${SYSTEM.version}`,
    watermark: isComplete
      ? undefined
      : { text: t('verifactu.declaration.unsigned').toUpperCase(), opacity: 0.07 },
    content: [
      { text: t('verifactu.declaration.legalTitle'), bold: true, fontSize: 13, marginBottom: 8 },
      items.map(({ letter, label, value }) => [
        { text: `${letter}) ${label}`, color: COLOURS.muted, marginTop: 9 },
        value || ' ',
      ]),
      signatures(t('verifactu.declaration.signature')),
    ],
  });
}
