import { sql, type RawBuilder } from 'kysely';
import { advances } from '@modules/advances';
import { mayReadBooks, type AccountStatement } from '@modules/ledger';
import { loadStatementLines, requireBooks, statementTable } from '@modules/ledger/server';
import { projects } from '@modules/projects';
import { users } from '@modules/users';
import { formatDay } from '@platform/domain/dates';
import { notFound } from '@platform/domain/errors';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { recordPath } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import { getRow, getRowsUnchecked, getRowUnchecked } from '@platform/server/crud/get-rows';
import { isOneOf } from '@platform/server/crud/scope';
import type { Attachment } from '@platform/server/files/files';
import { heading, namedLetterhead } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { readerOf, today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import type { MemberBalance, MemberStatement } from '../domain/member-account';

/** A freelancer's invoices stand among the suppliers', and name them. */
const OWN_PURPOSES = ['pay', 'memberDebts', 'suppliers'];

export async function readMemberStatement(ctx: Context, userId: number): Promise<MemberStatement> {
  if (userId !== ctx.actor.id && !mayReadBooks(ctx.actor.ability)) throw notFound();
  const { label: name } = await getRowUnchecked(ctx, users, userId);
  const t = translator(ctx.locale);
  // The journal knows an advance, a repayment and capital only as payments. One that names a payslip was its pay.
  const kinds = new Map(
    (await getRowsUnchecked(ctx, advances, { userId, payrollId: null, status: 'active' })).map(
      ({ id, kind }) => [recordPath(advances, id), optionLabel(t, advances.name, 'kind', kind)],
    ),
  );
  async function load(purpose: string): Promise<MemberStatement['capital']> {
    const { balanceCents, lines } = await loadStatementLines(ctx, { userId, purpose }, -1);
    const worded = lines.map((line) => ({
      ...line,
      kind: (line.kind === t('books.sources.payments') && kinds.get(line.path ?? '')) || line.kind,
      concept: line.concept.replace(`${name} · `, ''),
    }));
    return { balanceCents, lines: worded };
  }
  return { name, ...(await load(OWN_PURPOSES.join())), capital: await load('capital') };
}

export function readMemberBalances(ctx: Context): Promise<MemberBalance[]> {
  requireBooks(ctx);
  const owed = (purposes: string[]): RawBuilder<Cents> =>
    sql`coalesce(sum(case when ${isOneOf('purpose', purposes)} then -cents end), 0)`;
  return ctx.db
    .selectFrom('journal')
    .innerJoin('users', 'users.id', 'journal.userId')
    .select([
      'users.id as userId',
      'users.label as name',
      owed(OWN_PURPOSES).as('balanceCents'),
      owed(['capital']).as('capitalCents'),
    ])
    .groupBy(['users.id', 'users.label', 'users.labelKey'])
    .orderBy('users.labelKey')
    .execute();
}

export async function memberStatementPdf(ctx: Context, userId: number): Promise<Attachment> {
  const { name, capital, ...statement } = await readMemberStatement(ctx, userId);
  const reader = await readerOf(ctx);
  const { t, locale } = reader;
  const title = t('members.statement');
  return renderPdf(ctx, {
    title: `${title} · ${name}`,
    content: [
      await namedLetterhead(ctx, title, `${name} · ${formatDay(await today(ctx))}`),
      heading(
        `${statement.balanceCents < 0 ? t('members.owes') : t('members.isOwed')}: ${formatMoney(Math.abs(statement.balanceCents), locale)}`,
      ),
      statementTable(reader, statement),
      capital.lines.length > 0 ? [heading(t('ledger.fields.capital')), statementTable(reader, capital)] : [],
    ],
  });
}

/** Whoever reads a project reads its common fund. */
export async function readFund(ctx: Context, projectId: number): Promise<AccountStatement> {
  const { name } = await getRow(ctx, projects, projectId);
  return { name, ...(await loadStatementLines(ctx, { projectId, purpose: 'fund' }, -1)) };
}
