import type { Content, TableCell, Watermark } from 'pdfmake/interfaces';
import type { Reader } from '@platform/domain/format-value';
import { formatMoney } from '@platform/domain/numbers';
import { heading, partyBlock } from '@platform/server/pdf/parts';
import { COLOURS } from '@platform/server/pdf/style';
import type { Step } from '../domain/statements';
import type { Employer } from '../resource';

export const employerBlock = ({ t }: Reader, employer: Employer): Content =>
  partyBlock(
    t('payrolls.pdf.employer'),
    employer,
    employer.contributionAccount ? `CCC ${employer.contributionAccount}` : '',
  );

/** A titled list of amounts, kept on one page unless it is long. */
export function stepsBlock({ locale }: Reader, title: string, steps: Step[]): Content {
  const body = steps.map(({ label, basis = '', cents, isTotal }): TableCell[] => {
    const style = isTotal ? { bold: true, fillColor: COLOURS.tint } : {};
    return [
      { text: label, ...style },
      { text: basis, color: COLOURS.muted, alignment: 'right', noWrap: true, ...style },
      { text: formatMoney(cents, locale), alignment: 'right', noWrap: true, ...style },
    ];
  });
  return {
    unbreakable: steps.length < 20,
    fontSize: 9,
    lineHeight: 1,
    stack: [
      heading(title),
      { table: { widths: ['*', 'auto', 72], dontBreakRows: true, body }, layout: 'dense' },
    ],
  };
}

/** A draft or a voided document must not pass for one in force. */
export const watermarkFor = ({ t }: Reader, status: string): Watermark | undefined =>
  ['draft', 'voided', 'replaced'].includes(status)
    ? { text: t(`payrolls.options.status.${status}`).toUpperCase(), opacity: 0.08, bold: true }
    : undefined;
